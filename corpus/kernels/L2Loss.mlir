// L2Loss/20
module attributes {
  recorded.inputs = [dense<"0x0000F03F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0000E13F"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> tensor<f32> {
    %0 = "tf.L2Loss"(%arg1) : (tensor<1xf32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// L2Loss/13
module attributes {
  recorded.inputs = [dense<"0x803F903FA03F003E"> : tensor<4xbf16>],
  recorded.outputs = [dense<"0xF63F"> : tensor<bf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xbf16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<bf16> {tf._default_layout = "sharding_specs: mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.L2Loss"(%arg1) : (tensor<4xbf16>) -> tensor<bf16>
    return %0 : tensor<bf16>
  }
}
// -----
// L2Loss/16
module attributes {
  recorded.inputs = [dense<"0x00000000000000BF0000000000000080"> : tensor<4x1x1xf32>],
  recorded.outputs = [dense<"0x0000003E"> : tensor<f32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2|*CPU"}) {
    %0 = "tf.L2Loss"(%arg1) : (tensor<4x1x1xf32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// L2Loss/10
module attributes {
  recorded.inputs = [dense<"0x00BA00C000B680BE00B600BA00BC00BE00BC00BD00BA00B680BD00C000BA80BF00BC00BB00B480BE00BD80BF00BD00C000BA00B080BC00BC80BF80BD00BB80BE80BF00B800BC00B8"> : tensor<6x6xf16>],
  recorded.outputs = [dense<"0x0A4F"> : tensor<f16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x6xf16> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<f16> {
    %0 = "tf.L2Loss"(%arg1) : (tensor<6x6xf16>) -> tensor<f16>
    return %0 : tensor<f16>
  }
}
