// Cumsum/23
module attributes {
  recorded.inputs = [dense<[[5, 10, 9, 4, 9, 6, 8, 3], [7, 7, 4, 2, 9, 5, 6, 5]]> : tensor<2x8xui16>],
  recorded.outputs = [dense<[[0, 5, 15, 24, 28, 37, 43, 51], [0, 7, 14, 18, 20, 29, 34, 40]]> : tensor<2x8xui16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x8xui16> {tf._layout = "sharding_specs:y,x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<2x8xui16> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cumsum"(%arg1, %cst) <{exclusive = true, reverse = false}> : (tensor<2x8xui16>, tensor<i32>) -> tensor<2x8xui16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x, mesh:|x=4,y=2|*CPU"}> : (tensor<2x8xui16>) -> tensor<2x8xui16>
    return %1 : tensor<2x8xui16>
  }
}
// -----
// Cumsum/11
module attributes {
  recorded.inputs = [dense<"0x000000000000C03F000000000000E83F"> : tensor<1x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000C03F000000000000E83F"> : tensor<1x1xcomplex<f64>>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<1x1xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.Cumsum"(%arg1, %cst) <{exclusive = false, reverse = false}> : (tensor<1x1xcomplex<f64>>, tensor<i64>) -> tensor<1x1xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=4|*CPU"}> : (tensor<1x1xcomplex<f64>>) -> tensor<1x1xcomplex<f64>>
    return %1 : tensor<1x1xcomplex<f64>>
  }
}
// -----
// Cumsum/14
module attributes {
  recorded.inputs = [dense<"0x0000F03F000000000000B0BF0000C03E0000F03F0000D0BF0000E03F00000080000080BF00000080000090BF0000E0BF0000E03F0000B03F00000080000020BF00000000000080BF0000C0BE0000B0BF0000D03F00000080000000800000C03F"> : tensor<1x4x6xf32>],
  recorded.outputs = [dense<"0x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"> : tensor<1x4x6xf32>],
  tf._default_mesh = "|x=2,y=3,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x6xf32> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=3,z=2|*TPU", tf._mesh = "|x=2,y=3,z=2|*TPU"}) -> tensor<1x4x6xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cumsum"(%arg1, %cst) <{exclusive = true, reverse = false}> : (tensor<1x4x6xf32>, tensor<i32>) -> tensor<1x4x6xf32>
    return %0 : tensor<1x4x6xf32>
  }
}
// -----
// Cumsum/9
module attributes {
  recorded.inputs = [dense<[[[[8, 9], [3, 2], [10, 2], [6, 5]], [[5, 7], [3, 7], [9, 6], [2, 6]], [[3, 10], [2, 3], [9, 7], [10, 2]], [[4, 9], [3, 2], [10, 8], [10, 4]]], [[[10, 6], [9, 5], [5, 10], [4, 2]], [[1, 7], [9, 7], [7, 5], [5, 10]], [[8, 10], [10, 2], [8, 6], [2, 2]], [[3, 8], [5, 4], [5, 9], [3, 10]]]]> : tensor<2x4x4x2xi32>],
  recorded.outputs = [dense<[[[[10, 6], [9, 5], [5, 10], [4, 2]], [[1, 7], [9, 7], [7, 5], [5, 10]], [[8, 10], [10, 2], [8, 6], [2, 2]], [[3, 8], [5, 4], [5, 9], [3, 10]]], [[[0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0], [0, 0]]]]> : tensor<2x4x4x2xi32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x4x2xi32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<2x4x4x2xi32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cumsum"(%arg1, %cst) <{exclusive = true, reverse = true}> : (tensor<2x4x4x2xi32>, tensor<i32>) -> tensor<2x4x4x2xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*TPU"}> : (tensor<2x4x4x2xi32>) -> tensor<2x4x4x2xi32>
    return %1 : tensor<2x4x4x2xi32>
  }
}
