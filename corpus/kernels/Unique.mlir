// Unique/10
module attributes {
  recorded.inputs = [dense<[6, 9]> : tensor<2xui16>],
  recorded.outputs = [dense<[6, 9]> : tensor<2xui16>, dense<[0, 1]> : tensor<2xi64>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui16> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<?xui16>, tensor<2xi64>) {
    %y, %idx = "tf.Unique"(%arg1) : (tensor<2xui16>) -> (tensor<?xui16>, tensor<2xi64>)
    return %y, %idx : tensor<?xui16>, tensor<2xi64>
  }
}
// -----
// Unique/5
module attributes {
  recorded.inputs = [dense<[4, 8, 2, 9]> : tensor<4xi32>],
  recorded.outputs = [dense<[4, 8, 2, 9]> : tensor<4xi32>, dense<[0, 1, 2, 3]> : tensor<4xi64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<?xi32>, tensor<4xi64>) {
    %y, %idx = "tf.Unique"(%arg1) : (tensor<4xi32>) -> (tensor<?xi32>, tensor<4xi64>)
    return %y, %idx : tensor<?xi32>, tensor<4xi64>
  }
}
// -----
// Unique/17
module attributes {
  recorded.inputs = [dense<[5, -4, 9, -9]> : tensor<4xi16>],
  recorded.outputs = [dense<[5, -4, 9, -9]> : tensor<4xi16>, dense<[0, 1, 2, 3]> : tensor<4xi64>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> (tensor<?xi16>, tensor<4xi64>) {
    %y, %idx = "tf.Unique"(%arg1) : (tensor<4xi16>) -> (tensor<?xi16>, tensor<4xi64>)
    return %y, %idx : tensor<?xi16>, tensor<4xi64>
  }
}
// -----
// Unique/4
module attributes {
  recorded.inputs = [dense<[true, false, false, true, false, true]> : tensor<6xi1>],
  recorded.outputs = [dense<[true, false]> : tensor<2xi1>, dense<[0, 1, 1, 0, 1, 0]> : tensor<6xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi1> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<?xi1>, tensor<6xi32>) {
    %y, %idx = "tf.Unique"(%arg1) : (tensor<6xi1>) -> (tensor<?xi1>, tensor<6xi32>)
    return %y, %idx : tensor<?xi1>, tensor<6xi32>
  }
}
