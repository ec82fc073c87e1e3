// InvertPermutation/17
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[5, 4, 0, 1, 2, 3]> : tensor<6xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<6xi32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 3, 4, 5, 1, 0]> : tensor<6xi32>}> : () -> tensor<6xi32>
    %0 = "tf.InvertPermutation"(%cst) : (tensor<6xi32>) -> tensor<6xi32>
    return %0 : tensor<6xi32>
  }
}
// -----
// InvertPermutation/16
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[2, 3, 1, 0]> : tensor<4xi32>],
  tf._default_mesh = "|x=2,y=2,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<4xi32> {
    %cst = "tf.Const"() <{value = dense<[3, 2, 0, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.InvertPermutation"(%cst) : (tensor<4xi32>) -> tensor<4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=2,y=2,z=4|*CPU"}> : (tensor<4xi32>) -> tensor<4xi32>
    return %1 : tensor<4xi32>
  }
}
// -----
// InvertPermutation/14
module attributes {
  recorded.inputs = [dense<[1, 0]> : tensor<2xi32>],
  recorded.outputs = [dense<[0, 1]> : tensor<2xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xi32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %values, %indices = "tf.TopKV2"(%arg1, %cst) : (tensor<2xi32>, tensor<i32>) -> (tensor<2xi32>, tensor<2xi32>)
    %0 = "tf.InvertPermutation"(%indices) : (tensor<2xi32>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
// -----
// InvertPermutation/10
module attributes {
  recorded.inputs = [dense<[5]> : tensor<1xi32>],
  recorded.outputs = [dense<[0]> : tensor<1xi32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<1xi32> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %values, %indices = "tf.TopKV2"(%arg1, %cst) : (tensor<1xi32>, tensor<i32>) -> (tensor<1xi32>, tensor<1xi32>)
    %0 = "tf.InvertPermutation"(%indices) : (tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
