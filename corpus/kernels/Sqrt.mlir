// Sqrt/0
module attributes {
  recorded.inputs = [dense<"0x203F803EB03FE03F003FA03F403F"> : tensor<7xbf16>],
  recorded.outputs = [dense<"0x4A3F003F963FA93F353F8F3F5E3F"> : tensor<7xbf16>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> (tensor<7xbf16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4|*CPU"}) {
    %0 = "tf.Sqrt"(%arg1) : (tensor<7xbf16>) -> tensor<7xbf16>
    return %0 : tensor<7xbf16>
  }
}
// -----
// Sqrt/16
module attributes {
  recorded.inputs = [dense<"0x0034003A0038803C"> : tensor<4xf16>],
  recorded.outputs = [dense<"0x0038EE3AA8393E3C"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf16> {
    %0 = "tf.Sqrt"(%arg1) : (tensor<4xf16>) -> tensor<4xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf16>) -> tensor<4xf16>
    return %1 : tensor<4xf16>
  }
}
// -----
// Sqrt/13
module attributes {
  recorded.inputs = [dense<"0x0000D0BF"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x6F45AF3F"> : tensor<1xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> tensor<1xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<1xf32>) -> tensor<1xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
    %2 = "tf.Sqrt"(%1) : (tensor<1xf32>) -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}
// -----
// Sqrt/7
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000003F0000B03F0000B03F0000203F0000E03F0000F03F0000C03F"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x6F45AF3FF304353FE317963FE317963FC2624A3FFD53A93F6F45AF3F71C49C3F"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2x4xf32> {
    %0 = "tf.Sqrt"(%arg1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*TPU"}> : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
}
