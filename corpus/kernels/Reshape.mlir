// Reshape/8
module attributes {
  recorded.inputs = [dense<"0x000040C00000E0C000008040000080C0"> : tensor<2x1x2xf32>],
  recorded.outputs = [dense<"0x000040C00000E0C000008040000080C0"> : tensor<2x1x1x2xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x2xf32> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x1x1x2xf32> {
    %cst = "tf.Const"() <{value = dense<[2, 1, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.Reshape"(%arg1, %cst) : (tensor<2x1x2xf32>, tensor<4xi32>) -> tensor<2x1x1x2xf32>
    return %0 : tensor<2x1x1x2xf32>
  }
}
// -----
// Reshape/11
module attributes {
  recorded.inputs = [dense<"0x000080BE"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x000080BE"> : tensor<1x1x1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<1x1x1xf32> {tf._default_layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}> : (tensor<3xi32>) -> tensor<3xi32>
    %1 = "tf.Reshape"(%arg1, %0) : (tensor<1xf32>, tensor<3xi32>) -> tensor<1x1x1xf32>
    return %1 : tensor<1x1x1xf32>
  }
}
// -----
// Reshape/15
module attributes {
  recorded.inputs = [dense<"0x00002041000080C0000080BF000060C1"> : tensor<1x2x2xf32>],
  recorded.outputs = [dense<"0x00002041000080C0000080BF000060C1"> : tensor<1x1x4x1xf32>],
  tf._default_mesh = "|x=2,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,z, mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}) -> tensor<1x1x4x1xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 1, 4, -1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.Reshape"(%arg1, %cst) : (tensor<1x2x2xf32>, tensor<4xi32>) -> tensor<1x1x4x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded,z,unsharded, mesh:|x=2,y=1,z=2|*CPU"}> : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x1xf32>
    return %1 : tensor<1x1x4x1xf32>
  }
}
// -----
// Reshape/9
module attributes {
  recorded.inputs = [dense<[[[-6, -9, -9], [5, 0, -8]], [[-7, -9, 1], [-9, 9, -5]]]> : tensor<2x2x3xi64>, dense<[-3, -9, 4, 1]> : tensor<4xi64>],
  recorded.outputs = [dense<[[[[-6, -9, -9], [5, 0, -8]]], [[[-7, -9, 1], [-9, 9, -5]]]]> : tensor<2x1x2x3xi64>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x3xi64> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<4xi64> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x1x2x3xi64> {
    %cst = "tf.Const"() <{value = dense<[-1, 1, 2, 3]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<4xi64>, tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
    %1 = "tf.Reshape"(%arg1, %0) : (tensor<2x2x3xi64>, tensor<4xi64>) -> tensor<2x1x2x3xi64>
    return %1 : tensor<2x1x2x3xi64>
  }
}
