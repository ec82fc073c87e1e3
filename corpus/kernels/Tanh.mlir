// Tanh/16
module attributes {
  recorded.inputs = [dense<"0x000080BF000000C00000B0BF000090BF000040BF0000A0BF"> : tensor<2x3xf32>],
  recorded.outputs = [dense<"0xD6F742BF83CA76BF523C61BF5A2E4FBF209922BF1F2959BF"> : tensor<2x3xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x3xf32> {
    %0 = "tf.Tanh"(%arg1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
}
// -----
// Tanh/18
module attributes {
  recorded.inputs = [dense<"0x9676B63F5925FCBEA248393FC6413A3E3F2E4ABF105DA53F"> : tensor<6x1xf32>],
  recorded.outputs = [dense<"0x8007643FFA8FE9BE3B861E3FCA3A383EE38428BF52105C3F"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf32> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<6x1xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2,z=2|*CPU"}) {
    %0 = "tf.Tanh"(%arg1) : (tensor<6x1xf32>) -> tensor<6x1xf32>
    return %0 : tensor<6x1xf32>
  }
}
// -----
// Tanh/20
module attributes {
  recorded.inputs = [dense<"0x0000000000002E4000000000000024C00000000000001CC000000000000028400000000000002AC000000000000026C000000000000030400000000000001CC000000000000026400000000000002440"> : tensor<5xcomplex<f64>>],
  recorded.outputs = [dense<"0x50FDFFFFFFFFEF3F0ADE17E0E00B48BDA4C24585FEFFEFBF8AF3090B5744B9BEC0B300000000F0BFA6BD5B033275393DDEFFFFFFFFFFEF3FF700580BD33F1CBDB3B5E0FFFFFFEF3F9873FFEE1480013E"> : tensor<5xcomplex<f64>>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5xcomplex<f64>> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> tensor<5xcomplex<f64>> {
    %0 = "tf.Tanh"(%arg1) : (tensor<5xcomplex<f64>>) -> tensor<5xcomplex<f64>>
    return %0 : tensor<5xcomplex<f64>>
  }
}
// -----
// Tanh/23
module attributes {
  recorded.inputs = [dense<"0x000000000000F6BF000000000000E4BF000000000000C0BF000000000000F0BF000000000000E0BF000000000000F4BF000000000000ECBF00000000000000C0000000000000FCBF000000000000FEBF000000000000D0BF000000000000F0BF000000000000FABF00000000000000C0000000000000D8BF000000000000FCBF000000000000F8BF000000000000ECBF00000000000000C0000000000000E4BF000000000000F4BF00000000000000C0000000000000E8BF000000000000ECBF"> : tensor<2x6x2xf64>],
  recorded.outputs = [dense<"0x78E4A4528A27ECBF958FBBEA47BFE1BF34B8C42B99D5BFBF94F314B5FA5EE8BFF38A56D75393DDBFEE2D6BBB2325EBBF16208C0B6586E6BFD4C31B5E50D9EEBF2735E397BF1FEEBFDA0DECEC8987EEBF861C9AA67E59CFBF94F314B5FA5EE8BF781CE6AF6F9CEDBFD4C31B5E50D9EEBFB08F8CDE53EFD6BF2735E397BF1FEEBF77F56D78F9F6ECBF16208C0B6586E6BFD4C31B5E50D9EEBF958FBBEA47BFE1BFEE2D6BBB2325EBBFD4C31B5E50D9EEBF28F252E52353E4BF16208C0B6586E6BF"> : tensor<2x6x2xf64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6x2xf64> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2x6x2xf64> {tf._default_layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Tanh"(%arg1) : (tensor<2x6x2xf64>) -> tensor<2x6x2xf64>
    return %0 : tensor<2x6x2xf64>
  }
}
