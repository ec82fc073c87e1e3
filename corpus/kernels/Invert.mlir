// Invert/5
module attributes {
  recorded.inputs = [dense<[6, -4]> : tensor<2xi8>],
  recorded.outputs = [dense<[-7, 3]> : tensor<2xi8>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi8> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<2xi8> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}) {
    %0 = "tf.Invert"(%arg1) : (tensor<2xi8>) -> tensor<2xi8>
    return %0 : tensor<2xi8>
  }
}
// -----
// Invert/3
module attributes {
  recorded.inputs = [dense<[[[[[0, 0, 1, 1, -1, -1]]]], [[[[1, 0, 0, 0, 1, 0]]]]]> : tensor<2x1x1x1x6xi8>],
  recorded.outputs = [dense<[[[[[-1, -1, -2, -2, 0, 0]]]], [[[[-2, -1, -1, -1, -2, -1]]]]]> : tensor<2x1x1x1x6xi8>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x1x6xi8> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x1x1x1x6xi8> {
    %0 = "tf.Invert"(%arg1) : (tensor<2x1x1x1x6xi8>) -> tensor<2x1x1x1x6xi8>
    return %0 : tensor<2x1x1x1x6xi8>
  }
}
// -----
// Invert/12
module attributes {
  recorded.inputs = [dense<[[4, 6, 10, 2], [6, 1, 10, 4]]> : tensor<2x4xui64>],
  recorded.outputs = [dense<[[18446744073709551611, 18446744073709551609, 18446744073709551605, 18446744073709551613], [18446744073709551609, 18446744073709551614, 18446744073709551605, 18446744073709551611]]> : tensor<2x4xui64>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> (tensor<2x4xui64> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2|*TPU"}) {
    %0 = "tf.Invert"(%arg1) : (tensor<2x4xui64>) -> tensor<2x4xui64>
    return %0 : tensor<2x4xui64>
  }
}
// -----
// Invert/14
module attributes {
  recorded.inputs = [dense<[[[7, 9, 5], [4, 7, 10], [5, 1, 7], [9, 5, 7]], [[1, 6, 7], [2, 8, 7], [6, 4, 8], [9, 2, 2]], [[2, 10, 8], [7, 3, 3], [10, 10, 9], [9, 6, 5]], [[10, 2, 10], [6, 5, 6], [4, 4, 10], [4, 2, 4]], [[10, 5, 5], [7, 1, 10], [9, 2, 9], [3, 10, 10]], [[8, 9, 9], [2, 7, 4], [5, 10, 6], [5, 10, 9]]]> : tensor<6x4x3xi64>],
  recorded.outputs = [dense<[[[-8, -10, -6], [-5, -8, -11], [-6, -2, -8], [-10, -6, -8]], [[-2, -7, -8], [-3, -9, -8], [-7, -5, -9], [-10, -3, -3]], [[-3, -11, -9], [-8, -4, -4], [-11, -11, -10], [-10, -7, -6]], [[-11, -3, -11], [-7, -6, -7], [-5, -5, -11], [-5, -3, -5]], [[-11, -6, -6], [-8, -2, -11], [-10, -3, -10], [-4, -11, -11]], [[-9, -10, -10], [-3, -8, -5], [-6, -11, -7], [-6, -11, -10]]]> : tensor<6x4x3xi64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4x3xi64> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6x4x3xi64> {
    %0 = "tf.Invert"(%arg1) : (tensor<6x4x3xi64>) -> tensor<6x4x3xi64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y,unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<6x4x3xi64>) -> tensor<6x4x3xi64>
    return %1 : tensor<6x4x3xi64>
  }
}
