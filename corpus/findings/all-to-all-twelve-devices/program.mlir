module attributes {tf._default_mesh = "|x=12|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x12xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=12|*CPU"}) -> tensor<12x12xf32> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded,x, mesh:|x=12|*CPU"}> : (tensor<12x12xf32>) -> tensor<12x12xf32>
    return %0 : tensor<12x12xf32>
  }
}
