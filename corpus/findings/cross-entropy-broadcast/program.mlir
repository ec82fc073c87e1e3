module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) -> tensor<1xf32> {
    %loss, %backprop = "tf.SoftmaxCrossEntropyWithLogits"(%arg1, %arg2) : (tensor<1x1xf32>, tensor<1x2xf32>) -> (tensor<1xf32>, tensor<1x2xf32>)
    return %loss : tensor<1xf32>
  }
}
