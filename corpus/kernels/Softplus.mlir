// Softplus/11
module attributes {
  recorded.inputs = [dense<"0x88BF52BF"> : tensor<2xbf16>],
  recorded.outputs = [dense<"0x983EBB3E"> : tensor<2xbf16>],
  tf._default_mesh = "|x=2,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xbf16> {tf._layout = "sharding_specs:z, mesh:|x=2,y=4,z=1|*CPU", tf._mesh = "|x=2,y=4,z=1|*CPU"}) -> tensor<2xbf16> {
    %0 = "tf.Softplus"(%arg1) : (tensor<2xbf16>) -> tensor<2xbf16>
    return %0 : tensor<2xbf16>
  }
}
// -----
// Softplus/7
module attributes {
  recorded.inputs = [dense<"0x000000000000F43F"> : tensor<f64>],
  recorded.outputs = [dense<"0x9DA2D4C9E607F83F"> : tensor<f64>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<f64> {
    %0 = "tf.Softplus"(%arg1) : (tensor<f64>) -> tensor<f64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU"}> : (tensor<f64>) -> tensor<f64>
    return %1 : tensor<f64>
  }
}
// -----
// Softplus/14
module attributes {
  recorded.inputs = [dense<"0x000000000000F2BF000000000000E03F"> : tensor<2x1xf64>],
  recorded.outputs = [dense<"0x0AF51C245DFED13F32E0DA7EA32BEF3F"> : tensor<2x1xf64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xf64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2x1xf64> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Softplus"(%arg1) : (tensor<2x1xf64>) -> tensor<2x1xf64>
    return %0 : tensor<2x1xf64>
  }
}
// -----
// Softplus/20
module attributes {
  recorded.inputs = [dense<"0xA040C04080C010C100C0A0C0A0C040C080BF10418040604150C1E040804050C1C040A0C0"> : tensor<1x3x6xbf16>],
  recorded.outputs = [dense<"0xA040C040963C0139023EDD3BDD3B4C3DA03E1041804060411836E04080401836C040DD3B"> : tensor<1x3x6xbf16>],
  tf._default_mesh = "|x=1,y=3,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x6xbf16> {tf._layout = "sharding_specs:x,y,z, mesh:|x=1,y=3,z=3|*CPU", tf._mesh = "|x=1,y=3,z=3|*CPU"}) -> tensor<1x3x6xbf16> {
    %0 = "tf.Softplus"(%arg1) : (tensor<1x3x6xbf16>) -> tensor<1x3x6xbf16>
    return %0 : tensor<1x3x6xbf16>
  }
}
