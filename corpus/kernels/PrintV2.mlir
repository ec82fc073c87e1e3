// PrintV2/14
module attributes {
  recorded.inputs = [dense<[4]> : tensor<1xi64>],
  recorded.outputs = [dense<[4]> : tensor<1xi64>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi64> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<1xi64> {
    %0 = "tf.StringFormat"(%arg1) : (tensor<1xi64>) -> tensor<!tf_type.string>
    "tf.PrintV2"(%0) : (tensor<!tf_type.string>) -> ()
    %1 = "tf.Identity"(%arg1) : (tensor<1xi64>) -> tensor<1xi64>
    return %1 : tensor<1xi64>
  }
}
// -----
// PrintV2/4
module attributes {
  recorded.inputs = [dense<2> : tensor<i32>],
  recorded.outputs = [dense<2> : tensor<i32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<i32> {tf._default_layout = "sharding_specs: mesh:|x=2|*CPU"}) {
    %0 = "tf.StringFormat"(%arg1) : (tensor<i32>) -> tensor<!tf_type.string>
    "tf.PrintV2"(%0) : (tensor<!tf_type.string>) -> ()
    %1 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// PrintV2/10
module attributes {
  recorded.inputs = [dense<4> : tensor<i32>],
  recorded.outputs = [dense<4> : tensor<i32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<i32> {tf._default_layout = "sharding_specs: mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.StringFormat"(%arg1) : (tensor<i32>) -> tensor<!tf_type.string>
    "tf.PrintV2"(%0) : (tensor<!tf_type.string>) -> ()
    %1 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// PrintV2/21
module attributes {
  recorded.inputs = [dense<[[-2, 4], [9, 8], [5, -9], [-1, -7]]> : tensor<4x2xi64>],
  recorded.outputs = [dense<[[-2, 4], [9, 8], [5, -9], [-1, -7]]> : tensor<4x2xi64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xi64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x2xi64> {
    %0 = "tf.StringFormat"(%arg1) : (tensor<4x2xi64>) -> tensor<!tf_type.string>
    "tf.PrintV2"(%0) : (tensor<!tf_type.string>) -> ()
    %1 = "tf.Identity"(%arg1) : (tensor<4x2xi64>) -> tensor<4x2xi64>
    return %1 : tensor<4x2xi64>
  }
}
