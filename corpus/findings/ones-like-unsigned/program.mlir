module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) -> tensor<2xui32> {
    %0 = "tf.OnesLike"(%arg1) : (tensor<2xui32>) -> tensor<2xui32>
    return %0 : tensor<2xui32>
  }
}
