module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) -> tensor<1xf16> {
    %loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg1, %arg2) : (tensor<1x2xf16>, tensor<1xi32>) -> (tensor<1xf16>, tensor<1x2xf16>)
    return %loss : tensor<1xf16>
  }
}
