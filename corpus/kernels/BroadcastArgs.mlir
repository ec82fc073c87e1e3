// BroadcastArgs/1
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[1, 2, 3, 2, 2]> : tensor<5xi32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<5xi32> {
    %cst = "tf.Const"() <{value = dense<[1, 2, 3, 2, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 1, 3, 1, 2]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %0 = "tf.BroadcastArgs"(%cst, %cst_0) : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi32>
    return %0 : tensor<5xi32>
  }
}
// -----
// BroadcastArgs/17
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[6, 6, 2, 1, 3]> : tensor<5xi32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<5xi32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[6, 6, 2, 1, 3]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %cst_0 = "tf.Const"() <{value = dense<[6, 6, 1, 1, 3]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %0 = "tf.BroadcastArgs"(%cst, %cst_0) : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi32>
    return %0 : tensor<5xi32>
  }
}
// -----
// BroadcastArgs/23
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[7, 4, 6, 2]> : tensor<4xi32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<4xi32> {
    %cst = "tf.Const"() <{value = dense<[7, 4, 6, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<[7, 4, 6, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.BroadcastArgs"(%cst, %cst_0) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}> : (tensor<4xi32>) -> tensor<4xi32>
    return %1 : tensor<4xi32>
  }
}
// -----
// BroadcastArgs/9
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[3, 6, 6]> : tensor<3xi32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<3xi32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 6, 6]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:y, mesh:|x=2,y=3|*TPU"}> : (tensor<3xi32>) -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[3, 6, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tf.BroadcastArgs"(%0, %cst_0) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
    return %1 : tensor<3xi32>
  }
}
