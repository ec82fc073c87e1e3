module attributes {tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded, mesh:m2|x=4|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
