// Qr/6
module attributes {
  recorded.inputs = [dense<"0x000000000000D0BF000000000000ECBF"> : tensor<1x2xf64>],
  recorded.outputs = [dense<"0x000000000000F03F"> : tensor<1x1xf64>, dense<"0x0000000000403840000000000000ECBF"> : tensor<1x2xf64>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<1x1xf64>, tensor<1x2xf64> {tf._default_layout = "sharding_specs:x,y, mesh:|x=1,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[2.450000e+01, 0.000000e+00]]> : tensor<1x2xf64>}> : () -> tensor<1x2xf64>
    %0 = "tf.AddV2"(%arg1, %cst) : (tensor<1x2xf64>, tensor<1x2xf64>) -> tensor<1x2xf64>
    %q, %r = "tf.Qr"(%0) <{full_matrices = false}> : (tensor<1x2xf64>) -> (tensor<1x1xf64>, tensor<1x2xf64>)
    %1 = "tf.Relayout"(%q) <{layout = "sharding_specs:unsharded,x, mesh:|x=1,y=2|*CPU"}> : (tensor<1x1xf64>) -> tensor<1x1xf64>
    return %1, %r : tensor<1x1xf64>, tensor<1x2xf64>
  }
}
// -----
// Qr/11
module attributes {
  recorded.inputs = [dense<"0x0000F03F000080BE000000400000C0BF0000B03F"> : tensor<1x5x1xf32>],
  recorded.outputs = [dense<"0xF8807EBF14641A3C14649ABD1F96673D9C4954BD14641A3C15FD7F3FD8C4BA39A2138CB95567803914649ABDD8C4BA393B457F3FA2130C3B556700BB1F96673DA2138CB9A2130C3BF1967F3F009BC03A9C4954BD55678039556700BBFF9AC03AB9A77F3F"> : tensor<1x5x5xf32>, dense<"0x8D3DD4C100000000000000000000000000000000"> : tensor<1x5x1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x5x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x5x5xf32>, tensor<1x5x1xf32>) {
    %cst = "tf.Const"() <{value = dense<[[2.450000e+01], [0.000000e+00], [0.000000e+00], [0.000000e+00], [0.000000e+00]]> : tensor<5x1xf32>}> : () -> tensor<5x1xf32>
    %0 = "tf.AddV2"(%arg1, %cst) : (tensor<1x5x1xf32>, tensor<5x1xf32>) -> tensor<1x5x1xf32>
    %q, %r = "tf.Qr"(%0) <{full_matrices = true}> : (tensor<1x5x1xf32>) -> (tensor<1x5x5xf32>, tensor<1x5x1xf32>)
    %1 = "tf.Relayout"(%q) <{layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x5x5xf32>) -> tensor<1x5x5xf32>
    return %1, %r : tensor<1x5x5xf32>, tensor<1x5x1xf32>
  }
}
// -----
// Qr/22
module attributes {
  recorded.inputs = [dense<"0xAF5033B959AAFFBFEC49703F2A10F3BF98A87B55AF62E03F924E9BBB3192F5BF52854D1212D2F5BF48FDBEA3A41CE9BF3833C1AC7623F1BF94728BEFD7E2F53F8BD2873BA087FC3F0816EB63B0BED33FB08898C68EA4F93F9F0CE2204636F8BF"> : tensor<6x2xf64>],
  recorded.outputs = [dense<"0x04991CF421B8EFBFDDFEE94F1450933FF3ADBC4EF21397BFF60C2B7FB1DAEFBFF36EAFE89FBBAE3FCF17778EE343A23FC89729877623A83F9522A0FAA24DADBFA596A5905817B4BFB15DCBFECB3190BF24E1DE76E10EB2BFCA698707220EB03F"> : tensor<6x2xf64>, dense<"0xF559862361B836C0F4B56B12DB4AE83F00000000000000002824AE99604637C0"> : tensor<2x2xf64>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xf64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> (tensor<6x2xf64>, tensor<2x2xf64>) {
    %cst = "tf.Const"() <{value = dense<[[2.450000e+01, 0.000000e+00], [0.000000e+00, 2.450000e+01], [0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00]]> : tensor<6x2xf64>}> : () -> tensor<6x2xf64>
    %0 = "tf.AddV2"(%arg1, %cst) : (tensor<6x2xf64>, tensor<6x2xf64>) -> tensor<6x2xf64>
    %q, %r = "tf.Qr"(%0) <{full_matrices = false}> : (tensor<6x2xf64>) -> (tensor<6x2xf64>, tensor<2x2xf64>)
    return %q, %r : tensor<6x2xf64>, tensor<2x2xf64>
  }
}
// -----
// Qr/14
module attributes {
  recorded.inputs = [dense<"0x000000000000C0BF000000000000F0BF0000000000000000000000000000F23F000000000000F8BF000000000000EC3F000000000000E83F0000000000000040000000000000D0BF000000000000F8BF000000000000D8BF000000000000D83F"> : tensor<1x6xcomplex<f64>>],
  recorded.outputs = [dense<"0x981EF25C1DF9EFBF13FFAF11CBFCA43F"> : tensor<1x1xcomplex<f64>>, dense<"0x4C4555C33F6538C00000000000000000F5FEE573649CA73F3631488420FCF1BFEC663193BF8DF83FDA5AABA74602EABF10977FA33C5BE5BF4A1FAE0F853B00C0F01E5036511AC83FF0F6D89BCF24F83FE6D6898AAFF6D83FFE56E180FCFED6BF"> : tensor<1x6xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<1x1xcomplex<f64>>, tensor<1x6xcomplex<f64>>) {
    %cst = "tf.Const"() <{value = dense<[[(2.450000e+01,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)]]> : tensor<1x6xcomplex<f64>>}> : () -> tensor<1x6xcomplex<f64>>
    %0 = "tf.AddV2"(%arg1, %cst) : (tensor<1x6xcomplex<f64>>, tensor<1x6xcomplex<f64>>) -> tensor<1x6xcomplex<f64>>
    %q, %r = "tf.Qr"(%0) <{full_matrices = true}> : (tensor<1x6xcomplex<f64>>) -> (tensor<1x1xcomplex<f64>>, tensor<1x6xcomplex<f64>>)
    %1 = "tf.Relayout"(%r) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*TPU"}> : (tensor<1x6xcomplex<f64>>) -> tensor<1x6xcomplex<f64>>
    return %q, %1 : tensor<1x1xcomplex<f64>>, tensor<1x6xcomplex<f64>>
  }
}
