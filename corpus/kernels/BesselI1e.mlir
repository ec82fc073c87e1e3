// BesselI1e/18
module attributes {
  recorded.inputs = [dense<"0x0000D03F"> : tensor<f32>],
  recorded.outputs = [dense<"0x1632603E"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<f32> {
    %0 = "tf.BesselI1e"(%arg1) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// BesselI1e/12
module attributes {
  recorded.inputs = [dense<"0xFC3923B9"> : tensor<2x1xf16>],
  recorded.outputs = [dense<"0x1232B0B1"> : tensor<2x1xf16>],
  tf._default_mesh = "|x=4,y=1,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=1,z=1|*CPU", tf._mesh = "|x=4,y=1,z=1|*CPU"}) -> tensor<2x1xf16> {
    %0 = "tf.BesselI1e"(%arg1) : (tensor<2x1xf16>) -> tensor<2x1xf16>
    return %0 : tensor<2x1xf16>
  }
}
// -----
// BesselI1e/4
module attributes {
  recorded.inputs = [dense<"0x0000B0BF000000800000B03F"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x40835FBE0000000040835F3E"> : tensor<3xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<3xf32> {
    %0 = "tf.BesselI1e"(%arg1) : (tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// BesselI1e/3
module attributes {
  recorded.inputs = [dense<"0x00C000B900BA80BC80BC00BD00BB00BD80BC00B000B900BB00BA00B480BE00B600B600B800C000BB00C000B600BD00B0"> : tensor<1x4x6xf16>],
  recorded.outputs = [dense<"0xE3B29EB114B2D1B2D1B2EDB26AB2EDB2D1B213AB9EB16AB214B247AE02B332B032B001B1E3B26AB2E3B232B0EDB213AB"> : tensor<1x4x6xf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x6xf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4x6xf16> {
    %0 = "tf.BesselI1e"(%arg1) : (tensor<1x4x6xf16>) -> tensor<1x4x6xf16>
    return %0 : tensor<1x4x6xf16>
  }
}
