// Atan2/12
module attributes {
  recorded.inputs = [dense<"0xA0BF"> : tensor<1x1xbf16>, dense<"0xD0BF"> : tensor<1xbf16>],
  recorded.outputs = [dense<"0x0EC0"> : tensor<1x1xbf16>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<1xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x1xbf16> {
    %0 = "tf.Atan2"(%arg2, %arg1) : (tensor<1xbf16>, tensor<1x1xbf16>) -> tensor<1x1xbf16>
    return %0 : tensor<1x1xbf16>
  }
}
// -----
// Atan2/19
module attributes {
  recorded.inputs = [dense<"0x90BFD0BFF0BF"> : tensor<1x3xbf16>, dense<"0x20BF"> : tensor<1x1x1xbf16>],
  recorded.outputs = [dense<"0x05C0F8BFF2BF"> : tensor<1x1x3xbf16>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xbf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1x1x1xbf16> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x1x3xbf16> {tf._default_layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1|*CPU"}) {
    %0 = "tf.Atan2"(%arg1, %arg2) : (tensor<1x3xbf16>, tensor<1x1x1xbf16>) -> tensor<1x1x3xbf16>
    return %0 : tensor<1x1x3xbf16>
  }
}
// -----
// Atan2/14
module attributes {
  recorded.inputs = [dense<"0x5DBFDD3FC8E7BABF1F09253EE8CB2BBF"> : tensor<1x4xf32>, dense<"0xA548AFBFF257D2BF0A22D8BF1DBF85BF"> : tensor<1x4xf32>],
  recorded.outputs = [dense<"0x0A3D2BBF560613C0A9E1BCBFA41109C0"> : tensor<1x4xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}, %arg2: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<1x4xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=4,y=3|*CPU"}) {
    %0 = "tf.Atan2"(%arg2, %arg1) : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
    return %0 : tensor<1x4xf32>
  }
}
// -----
// Atan2/2
module attributes {
  recorded.inputs = [dense<"0x80C040C1304180BF30C140C1404040C0803F803F404100C080BF10C140C010C1"> : tensor<4x4xbf16>, dense<"0x803F803F10C160C1"> : tensor<1x4xbf16>],
  recorded.outputs = [dense<"0x3940444030BFD2BF43404440A0BFE4BF493F493F25BFDBBF17404240F2BF09C0"> : tensor<4x4xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xbf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1x4xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4xbf16> {
    %0 = "tf.Atan2"(%arg2, %arg1) : (tensor<1x4xbf16>, tensor<4x4xbf16>) -> tensor<4x4xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4xbf16>) -> tensor<4x4xbf16>
    return %1 : tensor<4x4xbf16>
  }
}
