// ScatterNd/7
module attributes {
  recorded.inputs = [dense<[[5], [3], [7]]> : tensor<3x1xi64>, dense<[[7], [9], [10]]> : tensor<3x1xui16>],
  recorded.outputs = [dense<[[0], [26]]> : tensor<2x1xui16>],
  tf._default_mesh = "|x=2,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1xi64> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=3,z=1|*CPU", tf._mesh = "|x=2,y=3,z=1|*CPU"}, %arg2: tensor<3x1xui16> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=3,z=1|*CPU", tf._mesh = "|x=2,y=3,z=1|*CPU"}) -> tensor<2x1xui16> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<3x1xi64>, tensor<1xi64>) -> tensor<3x1xi64>
    %cst_0 = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %1 = "tf.ScatterNd"(%0, %arg2, %cst_0) : (tensor<3x1xi64>, tensor<3x1xui16>, tensor<2xi64>) -> tensor<2x1xui16>
    return %1 : tensor<2x1xui16>
  }
}
// -----
// ScatterNd/14
module attributes {
  recorded.inputs = [dense<[[3, 7], [6, 5], [9, 9], [1, 2]]> : tensor<4x2xi32>, dense<[1, 8, 1, 7]> : tensor<4xui64>],
  recorded.outputs = [dense<[[0, 9, 7, 1]]> : tensor<1x4xui64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xui64> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4xui64> {
    %cst = "tf.Const"() <{value = dense<[1, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<4x2xi32>, tensor<2xi32>) -> tensor<4x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.ScatterNd"(%0, %arg2, %cst_0) : (tensor<4x2xi32>, tensor<4xui64>, tensor<2xi32>) -> tensor<1x4xui64>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}> : (tensor<1x4xui64>) -> tensor<1x4xui64>
    return %2 : tensor<1x4xui64>
  }
}
// -----
// ScatterNd/22
module attributes {
  recorded.inputs = [dense<[[80], [82]]> : tensor<2x1xi32>, dense<"0x00007041000000C1000030C10000A0C0000000C1000050C1000000C1000010C1"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x00007041000000C1000030C10000A0C000000000000000000000000000000000000000C1000050C1000000C1000010C100000000000000000000000000000000"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xi32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<2x4xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<4x4xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=4,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<2x1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.ScatterNd"(%0, %arg2, %cst_0) : (tensor<2x1xi32>, tensor<2x4xf32>, tensor<2xi32>) -> tensor<4x4xf32>
    return %1 : tensor<4x4xf32>
  }
}
// -----
// ScatterNd/5
module attributes {
  recorded.inputs = [dense<"0x0000803E0000C03E0000C0BF0000D0BF0000B0BF000000000000D03F0000C03F"> : tensor<2x4x1xf32>, dense<[[-1, -9, 1], [3, 5, 7]]> : tensor<2x3xi32>, dense<"0x000000000000C03E"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x00000000000000000000000000000000000000000000C03E0000000000000000"> : tensor<2x4x1xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x1xf32> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}, %arg2: tensor<2x3xi32> {tf._layout = "sharding_specs:z,x, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}, %arg3: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}) -> tensor<2x4x1xf32> {
    %cst = "tf.Const"() <{value = dense<[2, 4, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
    %1 = "tf.Shape"(%arg1) : (tensor<2x4x1xf32>) -> tensor<3xi32>
    %2 = "tf.ScatterNd"(%0, %arg3, %1) : (tensor<2x3xi32>, tensor<2xf32>, tensor<3xi32>) -> tensor<2x4x1xf32>
    return %2 : tensor<2x4x1xf32>
  }
}
