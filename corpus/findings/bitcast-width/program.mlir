module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<2x2xf16> {
    %0 = "tf.Bitcast"(%arg1) : (tensor<2xf32>) -> tensor<2x2xf16>
    return %0 : tensor<2x2xf16>
  }
}
