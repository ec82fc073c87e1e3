module attributes {tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x2xf32> {tf._layout = "sharding_specs:y,z,unsharded, mesh:|x=2,y=2,z=2|*CPU"}) -> tensor<2x2x2xf32> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
}
