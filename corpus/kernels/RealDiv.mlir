// RealDiv/13
module attributes {
  recorded.inputs = [dense<"0xB03FD03F903F003E"> : tensor<4x1x1xbf16>, dense<"0xD03F903F403FB03F"> : tensor<4x1x1xbf16>],
  recorded.outputs = [dense<"0x973F313F2B3F3041"> : tensor<4x1x1xbf16>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x1xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<4x1x1xbf16> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> (tensor<4x1x1xbf16> {tf._default_layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=4|*CPU"}) {
    %0 = "tf.RealDiv"(%arg2, %arg1) : (tensor<4x1x1xbf16>, tensor<4x1x1xbf16>) -> tensor<4x1x1xbf16>
    return %0 : tensor<4x1x1xbf16>
  }
}
// -----
// RealDiv/21
module attributes {
  recorded.inputs = [dense<"0x0000C040000070410000A0C00000E0C0000040C1000040C0"> : tensor<1x3x2xf32>, dense<"0x000080C1000050C100007041000000C100004041000070C1"> : tensor<1x3x2xf32>],
  recorded.outputs = [dense<"0x0000C0BE3BB193BFABAAAABE0000603F000080BFCDCC4C3E"> : tensor<1x3x2xf32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg2: tensor<1x3x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<1x3x2xf32> {
    %0 = "tf.RealDiv"(%arg1, %arg2) : (tensor<1x3x2xf32>, tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
    return %0 : tensor<1x3x2xf32>
  }
}
// -----
// RealDiv/1
module attributes {
  recorded.inputs = [dense<"0x603F"> : tensor<1x1xbf16>, dense<"0xF0BF"> : tensor<1x1xbf16>],
  recorded.outputs = [dense<"0xD33E"> : tensor<1x1xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x1xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x1xbf16> {
    %0 = "tf.Abs"(%arg2) : (tensor<1x1xbf16>) -> tensor<1x1xbf16>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<bf16>}> : () -> tensor<bf16>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<1x1xbf16>, tensor<bf16>) -> tensor<1x1xbf16>
    %2 = "tf.RealDiv"(%arg1, %1) : (tensor<1x1xbf16>, tensor<1x1xbf16>) -> tensor<1x1xbf16>
    return %2 : tensor<1x1xbf16>
  }
}
// -----
// RealDiv/9
module attributes {
  recorded.inputs = [dense<"0x0000003F0000003F0000003F000080BF000000BF0000803F000080BF00000000"> : tensor<8xf32>, dense<"0x000080BF0000803F000000BF00000000000000800000803F000080BF00000080"> : tensor<8xf32>],
  recorded.outputs = [dense<"0xCDCCCC3ECDCCCC3EABAA2A3F000080C0000000C0CDCC4C3FCDCC4CBF00000000"> : tensor<8xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<8xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<8xf32> {
    %0 = "tf.Abs"(%arg2) : (tensor<8xf32>) -> tensor<8xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<8xf32>, tensor<f32>) -> tensor<8xf32>
    %2 = "tf.RealDiv"(%arg1, %1) : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}
