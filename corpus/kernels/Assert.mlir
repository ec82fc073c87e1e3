// Assert/23
module attributes {
  recorded.inputs = [dense<[[6, 6, 6, 10, 7, 2], [1, 6, 9, 5, 10, 10]]> : tensor<2x6xi32>],
  recorded.outputs = [dense<[[6, 6, 6, 10, 7, 2], [1, 6, 9, 5, 10, 10]]> : tensor<2x6xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xi32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x6xi32> {
    %0 = "tf.Equal"(%arg1, %arg1) : (tensor<2x6xi32>, tensor<2x6xi32>) -> tensor<2x6xi1>
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %1 = "tf.All"(%0, %cst) : (tensor<2x6xi1>, tensor<2xi64>) -> tensor<i1>
    "tf.Assert"(%1, %arg1) : (tensor<i1>, tensor<2x6xi32>) -> ()
    %2 = "tf.Identity"(%arg1) : (tensor<2x6xi32>) -> tensor<2x6xi32>
    return %2 : tensor<2x6xi32>
  }
}
// -----
// Assert/11
module attributes {
  recorded.inputs = [dense<[[9, 9, 6, -7], [-8, 0, -5, 5], [2, -4, 5, -6], [2, 3, -3, -5], [-7, -7, -1, 9], [-5, -7, 6, 0]]> : tensor<6x4xi32>],
  recorded.outputs = [dense<[[9, 9, 6, -7], [-8, 0, -5, 5], [2, -4, 5, -6], [2, 3, -3, -5], [-7, -7, -1, 9], [-5, -7, 6, 0]]> : tensor<6x4xi32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xi32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6x4xi32> {
    %0 = "tf.Equal"(%arg1, %arg1) : (tensor<6x4xi32>, tensor<6x4xi32>) -> tensor<6x4xi1>
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.All"(%0, %cst) : (tensor<6x4xi1>, tensor<2xi32>) -> tensor<i1>
    "tf.Assert"(%1, %arg1) : (tensor<i1>, tensor<6x4xi32>) -> ()
    %2 = "tf.Identity"(%arg1) : (tensor<6x4xi32>) -> tensor<6x4xi32>
    return %2 : tensor<6x4xi32>
  }
}
// -----
// Assert/7
module attributes {
  recorded.inputs = [dense<[[[[-3, -5], [9, 3], [-7, 0]]], [[[1, -8], [-7, 9], [-9, 8]]], [[[0, 1], [0, 0], [1, -6]]]]> : tensor<3x1x3x2xi64>],
  recorded.outputs = [dense<[[[[-3, -5], [9, 3], [-7, 0]]], [[[1, -8], [-7, 9], [-9, 8]]], [[[0, 1], [0, 0], [1, -6]]]]> : tensor<3x1x3x2xi64>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1x3x2xi64> {tf._layout = "sharding_specs:unsharded,y,x,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<3x1x3x2xi64> {
    %0 = "tf.Equal"(%arg1, %arg1) : (tensor<3x1x3x2xi64>, tensor<3x1x3x2xi64>) -> tensor<3x1x3x2xi1>
    %cst = "tf.Const"() <{value = dense<[0, 2, 3, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %1 = "tf.All"(%0, %cst) : (tensor<3x1x3x2xi1>, tensor<4xi32>) -> tensor<i1>
    "tf.Assert"(%1, %arg1) : (tensor<i1>, tensor<3x1x3x2xi64>) -> ()
    %2 = "tf.Identity"(%arg1) : (tensor<3x1x3x2xi64>) -> tensor<3x1x3x2xi64>
    return %2 : tensor<3x1x3x2xi64>
  }
}
// -----
// Assert/21
module attributes {
  recorded.inputs = [dense<[[-5, -2, -5, -6, 9, -9], [-8, 5, -2, -8, 4, -4], [-3, -4, -9, 6, 8, 5], [-5, -8, 0, -3, 0, 1]]> : tensor<4x6xi64>],
  recorded.outputs = [dense<[[-5, -2, -5, -6, 9, -9], [-8, 5, -2, -8, 4, -4], [-3, -4, -9, 6, 8, 5], [-5, -8, 0, -3, 0, 1]]> : tensor<4x6xi64>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6xi64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<4x6xi64> {
    %0 = "tf.Equal"(%arg1, %arg1) : (tensor<4x6xi64>, tensor<4x6xi64>) -> tensor<4x6xi1>
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.All"(%0, %cst) : (tensor<4x6xi1>, tensor<2xi32>) -> tensor<i1>
    "tf.Assert"(%1, %arg1) : (tensor<i1>, tensor<4x6xi64>) -> ()
    %2 = "tf.Identity"(%arg1) : (tensor<4x6xi64>) -> tensor<4x6xi64>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:y,z, mesh:|x=2,y=2,z=3|*CPU"}> : (tensor<4x6xi64>) -> tensor<4x6xi64>
    return %3 : tensor<4x6xi64>
  }
}
