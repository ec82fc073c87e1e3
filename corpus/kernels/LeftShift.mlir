// LeftShift/4
module attributes {
  recorded.inputs = [dense<3> : tensor<i32>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<6> : tensor<i32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<i32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.LeftShift"(%arg1, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// LeftShift/14
module attributes {
  recorded.inputs = [dense<[[1, 0, -1, 1, -1, 0], [1, 1, -1, 1, -1, -1]]> : tensor<2x6xi32>],
  recorded.outputs = [dense<[[8, 0, -16, 16, -16, 0], [1, 1, -2, 1, -2, -1]]> : tensor<2x6xi32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xi32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2x6xi32> {
    %cst = "tf.Const"() <{value = dense<[[3, -1, 4, 4, 4, -1], [-3, -3, 1, -1, 1, 0]]> : tensor<2x6xi32>}> : () -> tensor<2x6xi32>
    %0 = "tf.LeftShift"(%arg1, %cst) : (tensor<2x6xi32>, tensor<2x6xi32>) -> tensor<2x6xi32>
    return %0 : tensor<2x6xi32>
  }
}
// -----
// LeftShift/16
module attributes {
  recorded.inputs = [dense<[[0]]> : tensor<1x1xui64>, dense<[[9], [2], [9], [6]]> : tensor<4x1xui64>],
  recorded.outputs = [dense<[[9], [2], [9], [6]]> : tensor<4x1xui64>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xui64> {tf._layout = "sharding_specs:y,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg2: tensor<4x1xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> tensor<4x1xui64> {
    %0 = "tf.LeftShift"(%arg2, %arg1) : (tensor<4x1xui64>, tensor<1x1xui64>) -> tensor<4x1xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=1,y=1|*CPU"}> : (tensor<4x1xui64>) -> tensor<4x1xui64>
    return %1 : tensor<4x1xui64>
  }
}
// -----
// LeftShift/7
module attributes {
  recorded.inputs = [dense<[[0, 1, 1, 1], [0, 0, 1, 0], [1, 1, 0, 1], [1, 0, 1, 1]]> : tensor<4x4xui64>, dense<[[[6, 5, 6, 5]], [[6, 5, 6, 6]], [[5, 5, 6, 6]], [[6, 6, 5, 6]]]> : tensor<4x1x4xui64>],
  recorded.outputs = [dense<[[[0, 32, 64, 32], [0, 0, 64, 0], [64, 32, 0, 32], [64, 0, 64, 32]], [[0, 32, 64, 64], [0, 0, 64, 0], [64, 32, 0, 64], [64, 0, 64, 64]], [[0, 32, 64, 64], [0, 0, 64, 0], [32, 32, 0, 64], [32, 0, 64, 64]], [[0, 64, 32, 64], [0, 0, 32, 0], [64, 64, 0, 64], [64, 0, 32, 64]]]> : tensor<4x4x4xui64>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xui64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<4x1x4xui64> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4x4x4xui64> {
    %0 = "tf.LeftShift"(%arg1, %arg2) : (tensor<4x4xui64>, tensor<4x1x4xui64>) -> tensor<4x4x4xui64>
    return %0 : tensor<4x4x4xui64>
  }
}
