// FFT/13
module attributes {
  recorded.inputs = [dense<"0x0000000000000000000000000000F0BF"> : tensor<1xcomplex<f64>>],
  recorded.outputs = [dense<"0x0000000000000000000000000000F0BF"> : tensor<1xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f64>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<1xcomplex<f64>> {
    %0 = "tf.FFT"(%arg1) : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
    return %0 : tensor<1xcomplex<f64>>
  }
}
// -----
// FFT/23
module attributes {
  recorded.inputs = [dense<"0x9E5AC53F29C65E3F4896F6BFFF10543F3AEFE83F3F10EF3F0393603F390F5EBFA5B9F73F080C92BDC4B505BFF07DE03F"> : tensor<1x6xcomplex<f32>>],
  recorded.outputs = [dense<"0xEA6D6E405A348C40DAA1C7BF2A965C40F4FD36BF980789BFC9CADB4080A7733FE2E38740B45B53C0FA2A54C0FC7F503F"> : tensor<1x6xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> tensor<1x6xcomplex<f32>> {
    %0 = "tf.FFT"(%arg1) : (tensor<1x6xcomplex<f32>>) -> tensor<1x6xcomplex<f32>>
    return %0 : tensor<1x6xcomplex<f32>>
  }
}
// -----
// FFT/0
module attributes {
  recorded.inputs = [dense<"0x000000000000F4BF000000000000F0BF000000000000F4BF000000000000D0BF000000000000FEBF000000000000E0BF000000000000D0BF000000000000D8BF"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x00000000008012C000000000000001C0000000000000E83F000000000000E03F000000000000FABF000000000000ECBF000000000000E03F000000000000F8BF"> : tensor<4xcomplex<f64>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4xcomplex<f64>> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
    %0 = "tf.FFT"(%arg1) : (tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %0 : tensor<4xcomplex<f64>>
  }
}
// -----
// FFT/19
module attributes {
  recorded.inputs = [dense<"0x0000903F0000903F000060BF0000003F0000C0BE0000C0BE000000BE0000803E000060BF0000A03F0000E03F0000903F000000BE0000C0BF0000C0BE000000BE0000903F000000C00000E0BF000040BF0000003F0000C0BF000000BF000040BF"> : tensor<12xcomplex<f32>>],
  recorded.outputs = [dense<"0x000000BF000030C088089B403E44783FD8E1583FD23540400000384000006840281E473FFBEA4C40F0EE01401E22ECBF00005040000050C02B74A3405E2802418AC739C0FBEA44C0000000BEFFFF7740C5E39040B8281F3F2B74E7C0287A7D3F"> : tensor<12xcomplex<f32>>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> tensor<12xcomplex<f32>> {
    %0 = "tf.FFT"(%arg1) : (tensor<12xcomplex<f32>>) -> tensor<12xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=4,y=3|*CPU"}> : (tensor<12xcomplex<f32>>) -> tensor<12xcomplex<f32>>
    return %1 : tensor<12xcomplex<f32>>
  }
}
