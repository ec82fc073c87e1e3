// Floor/15
module attributes {
  recorded.inputs = [dense<"0x000000000000F03F"> : tensor<f64>],
  recorded.outputs = [dense<"0x000000000000F03F"> : tensor<f64>],
  tf._default_mesh = "|x=3,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}) -> tensor<f64> {
    %0 = "tf.Floor"(%arg1) : (tensor<f64>) -> tensor<f64>
    return %0 : tensor<f64>
  }
}
// -----
// Floor/12
module attributes {
  recorded.inputs = [dense<"0x0000D03F0000B03F0000C03F0000003F"> : tensor<2x2xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F00000000"> : tensor<2x2xf32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<2x2xf32> {
    %0 = "tf.Floor"(%arg1) : (tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
// -----
// Floor/9
module attributes {
  recorded.inputs = [dense<"0x00B800B900BE00BA"> : tensor<4xf16>],
  recorded.outputs = [dense<"0x00BC00BC00C000BC"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xf16> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Floor"(%arg1) : (tensor<4xf16>) -> tensor<4xf16>
    return %0 : tensor<4xf16>
  }
}
// -----
// Floor/16
module attributes {
  recorded.inputs = [dense<"0x000060BF000090BF0000D0BF000000BE000090BF0000A0BF"> : tensor<6x1xf32>],
  recorded.outputs = [dense<"0x000080BF000000C0000000C0000080BF000000C0000000C0"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=3,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf32> {tf._layout = "sharding_specs:x,z, mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}) -> (tensor<6x1xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=3,y=3,z=1|*CPU"}) {
    %0 = "tf.Floor"(%arg1) : (tensor<6x1xf32>) -> tensor<6x1xf32>
    return %0 : tensor<6x1xf32>
  }
}
