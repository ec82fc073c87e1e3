// Ceil/19
module attributes {
  recorded.inputs = [dense<"0x2A00C63E3271603FD54C193F74A6BABF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F000080BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Ceil"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// Ceil/6
module attributes {
  recorded.inputs = [dense<"0x00000040"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000040"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Ceil"(%arg1) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Ceil/12
module attributes {
  recorded.inputs = [dense<"0xE9BF77303A38A5346CBC5AAE15BB47BD25BCFE2B3CBEDFBE"> : tensor<6x2xf16>],
  recorded.outputs = [dense<"0x00BC003C003C003C00BC0080008000BC00BC003C00BC00BC"> : tensor<6x2xf16>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xf16> {tf._layout = "sharding_specs:z,x, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<6x2xf16> {
    %0 = "tf.Ceil"(%arg1) : (tensor<6x2xf16>) -> tensor<6x2xf16>
    return %0 : tensor<6x2xf16>
  }
}
// -----
// Ceil/22
module attributes {
  recorded.inputs = [dense<"0x000000000000F4BF000000000000C0BF000000000000D83F"> : tensor<1x3xf64>],
  recorded.outputs = [dense<"0x000000000000F0BF0000000000000080000000000000F03F"> : tensor<1x3xf64>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<1x3xf64> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU"}) {
    %0 = "tf.Ceil"(%arg1) : (tensor<1x3xf64>) -> tensor<1x3xf64>
    return %0 : tensor<1x3xf64>
  }
}
