// BesselI0e/3
module attributes {
  recorded.inputs = [dense<"0x000060C1000000C000000041000080C0"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x6365DC3DCEF49D3EC9DF123E4FF8533E"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.BesselI0e"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// BesselI0e/21
module attributes {
  recorded.inputs = [dense<"0x00BF0000803F00BE"> : tensor<4xf16>],
  recorded.outputs = [dense<"0x5A35003C2235E135"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:z, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<4xf16> {tf._default_layout = "sharding_specs:z, mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.BesselI0e"(%arg1) : (tensor<4xf16>) -> tensor<4xf16>
    return %0 : tensor<4xf16>
  }
}
// -----
// BesselI0e/18
module attributes {
  recorded.inputs = [dense<"0x000080BE0000803F000040BF000090BF"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0x1C804A3F0C78EE3ECE890A3F0E20DF3E"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<4x1xf32> {
    %0 = "tf.BesselI0e"(%arg1) : (tensor<4x1xf32>) -> tensor<4x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU"}> : (tensor<4x1xf32>) -> tensor<4x1xf32>
    return %1 : tensor<4x1xf32>
  }
}
// -----
// BesselI0e/2
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000803E0000803E000000400000003F0000F03F0000803F0000803F0000E03F0000803E0000F03F0000C03F0000003E0000D03F0000003E0000E03F0000003F0000E03F"> : tensor<1x3x6xf32>],
  recorded.outputs = [dense<"0x0CD6D13E1C804A3F1C804A3FCEF49D3E0A21253F7C41A43E0C78EE3E0C78EE3E484BAB3E1C804A3F7C41A43E4320BC3E74CD623FFC32B33E74CD623F484BAB3E0A21253F484BAB3E"> : tensor<1x3x6xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1x3x6xf32> {
    %0 = "tf.BesselI0e"(%arg1) : (tensor<1x3x6xf32>) -> tensor<1x3x6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=3|*CPU"}> : (tensor<1x3x6xf32>) -> tensor<1x3x6xf32>
    return %1 : tensor<1x3x6xf32>
  }
}
