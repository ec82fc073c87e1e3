// TensorScatterAdd/15
module attributes {
  recorded.inputs = [dense<"0x0000A0BF"> : tensor<1xf32>, dense<[[0], [0]]> : tensor<2x1xi32>, dense<"0x0000A0BF000000BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x000040C0"> : tensor<1xf32>],
  tf._default_mesh = "|x=1,y=1,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=1,z=2|*TPU", tf._mesh = "|x=1,y=1,z=2|*TPU"}, %arg2: tensor<2x1xi32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=1,z=2|*TPU", tf._mesh = "|x=1,y=1,z=2|*TPU"}, %arg3: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=1,z=2|*TPU", tf._mesh = "|x=1,y=1,z=2|*TPU"}) -> tensor<1xf32> {
    %0 = "tf.TensorScatterAdd"(%arg1, %arg2, %arg3) <{bad_indices_policy = "IGNORE"}> : (tensor<1xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=1,y=1,z=2|*TPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// TensorScatterAdd/8
module attributes {
  recorded.inputs = [dense<"0x00B680BE00B400BA"> : tensor<1x2x2xf16>, dense<"0x80BD00B900B980BC00BC00B400B080BD"> : tensor<2x4xf16>],
  recorded.outputs = [dense<"0x00C580BE00BD80BE"> : tensor<1x2x2xf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2xf16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2x4xf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x2x2xf16> {
    %cst = "tf.Const"() <{value = dense<[[[0, 4, -2], [-3, 1, -1], [2, 2, 2], [3, 2, 2]], [[-3, -1, -2], [-1, 1, 3], [2, 2, 4], [2, -2, 4]]]> : tensor<2x4x3xi32>}> : () -> tensor<2x4x3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 2, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.FloorMod"(%cst, %cst_0) : (tensor<2x4x3xi32>, tensor<3xi32>) -> tensor<2x4x3xi32>
    %1 = "tf.TensorScatterAdd"(%arg1, %0, %arg2) : (tensor<1x2x2xf16>, tensor<2x4x3xi32>, tensor<2x4xf16>) -> tensor<1x2x2xf16>
    return %1 : tensor<1x2x2xf16>
  }
}
// -----
// TensorScatterAdd/14
module attributes {
  recorded.inputs = [dense<[[[0], [1], [1]]]> : tensor<1x3x1xui16>, dense<[[0], [1]]> : tensor<2x1xi64>, dense<[[[1], [1], [1]], [[0], [0], [1]]]> : tensor<2x3x1xui16>],
  recorded.outputs = [dense<[[[1], [2], [3]]]> : tensor<1x3x1xui16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x1xui16> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<2x1xi64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg3: tensor<2x3x1xui16> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<1x3x1xui16> {tf._default_layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=3,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<2x1xi64>, tensor<1xi64>) -> tensor<2x1xi64>
    %1 = "tf.TensorScatterAdd"(%arg1, %0, %arg3) : (tensor<1x3x1xui16>, tensor<2x1xi64>, tensor<2x3x1xui16>) -> tensor<1x3x1xui16>
    return %1 : tensor<1x3x1xui16>
  }
}
// -----
// TensorScatterAdd/13
module attributes {
  recorded.inputs = [dense<"0x000090BF0000A03F0000C0BE0000F0BF0000C03E0000E0BF0000E0BF0000C03F0000A0BF0000D03F0000903F0000803F0000E0BF0000E0BF000000BF0000C0BF"> : tensor<4x4xf32>, dense<[[[-4, 0], [-8, 0], [-1, 1]], [[8, 2], [0, -1], [3, -7]], [[-9, 0], [-2, 8], [7, 2]], [[-7, 7], [2, -9], [0, -5]]]> : tensor<4x3x2xi32>, dense<"0x0000F03F0000C0BF0000603F0000A03F0000C03E0000003E0000003F0000E0BF0000D0BF000000BE000000BF000000C0"> : tensor<4x3xf32>],
  recorded.outputs = [dense<"0x000040BF0000A03F0000603F000060C00000C03E0000E0BF0000E0BF0000B03F000040C00000D03F0000903F0000003F0000A0BF000040BF000008C00000C0BF"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<4x3x2xi32> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg3: tensor<4x3xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> tensor<4x4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<4x3x2xi32>, tensor<2xi32>) -> tensor<4x3x2xi32>
    %1 = "tf.TensorScatterAdd"(%arg1, %0, %arg3) : (tensor<4x4xf32>, tensor<4x3x2xi32>, tensor<4x3xf32>) -> tensor<4x4xf32>
    return %1 : tensor<4x4xf32>
  }
}
