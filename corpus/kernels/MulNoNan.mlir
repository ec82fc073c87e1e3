// MulNoNan/14
module attributes {
  recorded.inputs = [dense<"0x0000203F"> : tensor<f32>, dense<"0x0000003E"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000A03D"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.MulNoNan"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// MulNoNan/22
module attributes {
  recorded.inputs = [dense<"0x00005041"> : tensor<f32>, dense<"0x000060C10000803F0000C0C0000080C0"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000036C30000504100009CC2000050C2"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.MulNoNan"(%arg2, %arg1) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// MulNoNan/9
module attributes {
  recorded.inputs = [dense<"0xA03FC0BE403FC03FB0BF20BF903FD0BF"> : tensor<2x4xbf16>, dense<"0xD0BFC03E203FD0BF"> : tensor<1x4xbf16>],
  recorded.outputs = [dense<"0x02C010BEF03E1CC00F4070BE343F2940"> : tensor<2x4xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x4xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x4xbf16> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.MulNoNan"(%arg1, %arg2) : (tensor<2x4xbf16>, tensor<1x4xbf16>) -> tensor<2x4xbf16>
    return %0 : tensor<2x4xbf16>
  }
}
// -----
// MulNoNan/5
module attributes {
  recorded.inputs = [dense<"0x00000080000080BF0000B03F0000008000000000000020BF000020BF0000D0BF"> : tensor<4xcomplex<f32>>, dense<"0x0000D03F0000008000000080000060BF0000C0BE0000F0BF0000003F0000F03F"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x000000800000D0BF0000008000009ABF000096BF0000703E00002F400000FEBF"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> tensor<4xcomplex<f32>> {
    %0 = "tf.MulNoNan"(%arg1, %arg2) : (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %0 : tensor<4xcomplex<f32>>
  }
}
