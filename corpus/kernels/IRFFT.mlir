// IRFFT/11
module attributes {
  recorded.inputs = [dense<"0x000060BF000000BE000060BF000000BF000090BF000000C0000000C0000000BE"> : tensor<1x4xcomplex<f32>>],
  recorded.outputs = [dense<"0xABAA92BF336B733F412F14BF5855D53D2C09933EBB2BFCBE"> : tensor<1x6xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<1x6xf32> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=4,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.IRFFT"(%arg1, %cst) : (tensor<1x4xcomplex<f32>>, tensor<1xi32>) -> tensor<1x6xf32>
    return %0 : tensor<1x6xf32>
  }
}
// -----
// IRFFT/17
module attributes {
  recorded.inputs = [dense<"0x000000000000803F0000803F000080BF000000BF000000BF"> : tensor<1x3xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000C03E0000203F000020BF0000C0BE"> : tensor<1x4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1x4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.IRFFT"(%arg1, %cst) : (tensor<1x3xcomplex<f32>>, tensor<1xi32>) -> tensor<1x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU"}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
    return %1 : tensor<1x4xf32>
  }
}
// -----
// IRFFT/16
module attributes {
  recorded.inputs = [dense<"0x00000040000060BF000000BF0000803E000060BF0000003E0000003F0000E0BF000000C00000D0BF0000E03F000040BF0000B03F000090BF0000B03F000040BF0000D0BF000000C00000D0BF0000E03F0000C0BF000080BE0000803F0000903F"> : tensor<2x6xcomplex<f32>>],
  recorded.outputs = [dense<"0x8C2EBABC052AFB3ED2DF0ABD52FF46BEFEDF703FE9886DBC0F4768BEAFC2333F8CD482BD18A97E3F077F12BF46179DBE0F6DA63ECFD0B93F0CBBBF3D2F5B0DBE089A73BF9BABAA3E40E0A43E899E94BEA3DEAF3ECC1B453E"> : tensor<2x11xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xcomplex<f32>> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<2x11xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<11> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.IRFFT"(%arg1, %cst) : (tensor<2x6xcomplex<f32>>, tensor<1xi32>) -> tensor<2x11xf32>
    return %0 : tensor<2x11xf32>
  }
}
// -----
// IRFFT/19
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000E03F000000800000D0BF000090BF0000C0BF0000F0BF000000800000B0BF000000800000003F000000800000E0BF0000403F00000000000000000000E03F000060BF000040BF000060BF0000C03F0000C0BF0000C03E0000C03F0000D0BF00000040000060BF0000003E0000008000000080000000BF0000B03F"> : tensor<2x2x4xcomplex<f32>>],
  recorded.outputs = [dense<"0x6EDB16BF9E2ACD3F36F3FA3EDC38593D00FCA33E1C2A31BDA5DA283DDCB60DBF7AEE51BE6E67A13E634EF0BE62EE4DBF2365043E2CEC593E2549123F2123B43E0A0FBE3ECA0F2C3D9759AA3FE138D4BEF4B900BF000020BF5855EABEDC12DD3B7E4ABFBEBEC6D83E97B409BF4A9079BD"> : tensor<2x2x7xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x2x7xf32> {
    %cst = "tf.Const"() <{value = dense<7> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.IRFFT"(%arg1, %cst) : (tensor<2x2x4xcomplex<f32>>, tensor<1xi32>) -> tensor<2x2x7xf32>
    return %0 : tensor<2x2x7xf32>
  }
}
