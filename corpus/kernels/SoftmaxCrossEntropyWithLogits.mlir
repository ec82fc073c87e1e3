// SoftmaxCrossEntropyWithLogits/0
module attributes {
  recorded.inputs = [dense<"0x7E3C4738"> : tensor<2x1xf16>, dense<"0x4B3B8D3C"> : tensor<2x1xf16>],
  recorded.outputs = [dense<"0x00000000"> : tensor<2xf16>, dense<"0xA82D68B0"> : tensor<2x1xf16>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg2: tensor<2x1xf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> (tensor<2xf16> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=1|*TPU"}, tensor<2x1xf16> {tf._default_layout = "sharding_specs:x,y, mesh:|x=2,y=1|*TPU"}) {
    %loss, %backprop = "tf.SoftmaxCrossEntropyWithLogits"(%arg1, %arg2) : (tensor<2x1xf16>, tensor<2x1xf16>) -> (tensor<2xf16>, tensor<2x1xf16>)
    return %loss, %backprop : tensor<2xf16>, tensor<2x1xf16>
  }
}
// -----
// SoftmaxCrossEntropyWithLogits/2
module attributes {
  recorded.inputs = [dense<"0x0000E0C0000030C1000040C100007041"> : tensor<1x4xf32>, dense<"0x0000C0C0000000C00000204100006041"> : tensor<1x4xf32>],
  recorded.outputs = [dense<"0x0000AC42"> : tensor<1xf32>, dense<"0x0000C04000000040000020C1000050C1"> : tensor<1x4xf32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}, %arg2: tensor<1x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=1,y=4|*CPU"}, tensor<1x4xf32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=1,y=4|*CPU"}) {
    %loss, %backprop = "tf.SoftmaxCrossEntropyWithLogits"(%arg1, %arg2) : (tensor<1x4xf32>, tensor<1x4xf32>) -> (tensor<1xf32>, tensor<1x4xf32>)
    return %loss, %backprop : tensor<1xf32>, tensor<1x4xf32>
  }
}
// -----
// SoftmaxCrossEntropyWithLogits/15
module attributes {
  recorded.inputs = [dense<"0xA03F003E203FF03F0040C03F803E0040C03E0040C03ED03FC03FF03F203F903FA03FE03FE03F0040903F003E0040003E"> : tensor<4x6xbf16>],
  recorded.outputs = [dense<"0x3EC148C134C146C1"> : tensor<4xbf16>, dense<"0x923F863F8A3FA23FA63F973F873FA73F883FA73F883F9B3F973FA13F8A3F903F923F9D3F9C3FA43F8F3F863FA43F863F"> : tensor<4x6xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6xbf16> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xbf16>, tensor<4x6xbf16>) {
    %cst = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<4x6xbf16>}> : () -> tensor<4x6xbf16>
    %loss, %backprop = "tf.SoftmaxCrossEntropyWithLogits"(%arg1, %cst) : (tensor<4x6xbf16>, tensor<4x6xbf16>) -> (tensor<4xbf16>, tensor<4x6xbf16>)
    %0 = "tf.Relayout"(%backprop) <{layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"}> : (tensor<4x6xbf16>) -> tensor<4x6xbf16>
    return %loss, %0 : tensor<4xbf16>, tensor<4x6xbf16>
  }
}
// -----
// SoftmaxCrossEntropyWithLogits/20
module attributes {
  recorded.inputs = [dense<"0xA03F003E0080003E00000080B03FE03F0080A03FE0BFB0BFC03F0000B03F00000080D0BF80BE00BEC03E000090BFC0BE"> : tensor<6x4xbf16>, dense<"0xE0BFB0BF0080F03FB0BF0080D0BFF03F803FB0BFA0BF803FF0BFC03E00C0A0BF00BFF03FF0BF003E00C00080000060BF"> : tensor<6x4xbf16>],
  recorded.outputs = [dense<"0x88BE73C0C0BDB2C00B4048C0"> : tensor<6xbf16>, dense<"0x1140C53F183EDBBFBB3FAF3DFB3FB1BF4CBF0640A53F73BF14408FBE1840AC3F5A3FE7BF0A403E3E1B40943EC03D8A3F"> : tensor<6x4xbf16>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xbf16> {tf._layout = "sharding_specs:x,z, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<6x4xbf16> {tf._layout = "sharding_specs:x,z, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<6xbf16>, tensor<6x4xbf16> {tf._default_layout = "sharding_specs:y,z, mesh:|x=3,y=2,z=2|*CPU"}) {
    %loss, %backprop = "tf.SoftmaxCrossEntropyWithLogits"(%arg1, %arg2) : (tensor<6x4xbf16>, tensor<6x4xbf16>) -> (tensor<6xbf16>, tensor<6x4xbf16>)
    return %loss, %backprop : tensor<6xbf16>, tensor<6x4xbf16>
  }
}
