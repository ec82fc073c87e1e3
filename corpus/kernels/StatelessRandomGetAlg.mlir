// StatelessRandomGetAlg/16
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<i32> {
    %0 = "tf.StatelessRandomGetAlg"() : () -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// StatelessRandomGetAlg/21
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=3,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<i32> {
    %0 = "tf.StatelessRandomGetAlg"() : () -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// StatelessRandomGetAlg/23
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=1,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<i32> {
    %0 = "tf.StatelessRandomGetAlg"() : () -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// StatelessRandomGetAlg/17
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<i32> {tf._default_layout = "sharding_specs: mesh:|x=2|*TPU"}) {
    %0 = "tf.StatelessRandomGetAlg"() : () -> tensor<i32>
    return %0 : tensor<i32>
  }
}
