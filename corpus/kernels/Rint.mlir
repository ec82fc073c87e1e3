// Rint/9
module attributes {
  recorded.inputs = [dense<"0x00004040"> : tensor<f32>],
  recorded.outputs = [dense<"0x00004040"> : tensor<f32>],
  tf._default_mesh = "|x=1,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2,z=1|*CPU", tf._mesh = "|x=1,y=2,z=1|*CPU"}) -> tensor<f32> {
    %0 = "tf.Rint"(%arg1) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Rint/3
module attributes {
  recorded.inputs = [dense<"0x0000B03F0000B03F0000C03E0000003F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000000000000000"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Rint"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// Rint/17
module attributes {
  recorded.inputs = [dense<"0x0000B0BF0000003F0000C03F0000E0BF000090BF000060BF0000003E000000BF"> : tensor<1x2x4xf32>],
  recorded.outputs = [dense<"0x000080BF0000000000000040000000C0000080BF000080BF0000000000000080"> : tensor<1x2x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x4xf32> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x2x4xf32> {
    %0 = "tf.Rint"(%arg1) : (tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
    return %0 : tensor<1x2x4xf32>
  }
}
// -----
// Rint/7
module attributes {
  recorded.inputs = [dense<"0x603CEDAC55EDB0BFD2664D836B24E93F32AD09BEF662F23FB94C196357B2FE3FA06FFA65D7CFBCBFB34B5B6D9D89F9BFCD59D6244DD2F3BF40029A20E636EB3F"> : tensor<4x2xf64>],
  recorded.outputs = [dense<"0x0000000000000080000000000000F03F000000000000F03F0000000000000040000000000000008000000000000000C0000000000000F0BF000000000000F03F"> : tensor<4x2xf64>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf64> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<4x2xf64> {tf._default_layout = "sharding_specs:x,y, mesh:|x=2,y=2|*TPU"}) {
    %0 = "tf.Rint"(%arg1) : (tensor<4x2xf64>) -> tensor<4x2xf64>
    return %0 : tensor<4x2xf64>
  }
}
