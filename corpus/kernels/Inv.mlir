// Inv/0
module attributes {
  recorded.inputs = [dense<"0x0000C0C0000080C00000A0C00000C0400000004000008041000040C0000050C1"> : tensor<8xf32>],
  recorded.outputs = [dense<"0xABAA2ABEFFFF7FBECCCC4CBEABAA2A3EFFFFFF3EFFFF7F3DABAAAABED9899DBD"> : tensor<8xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<8xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU"}) {
    %0 = "tf.Inv"(%arg1) : (tensor<8xf32>) -> tensor<8xf32>
    return %0 : tensor<8xf32>
  }
}
// -----
// Inv/7
module attributes {
  recorded.inputs = [dense<"0x00000000000024C00000000000001CC0"> : tensor<1xcomplex<f64>>],
  recorded.outputs = [dense<"0x3760A8A6632EB1BF1AED1EB6BE0DA83F"> : tensor<1xcomplex<f64>>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<1xcomplex<f64>> {
    %0 = "tf.Inv"(%arg1) : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=3,y=1|*CPU"}> : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
    return %1 : tensor<1xcomplex<f64>>
  }
}
// -----
// Inv/16
module attributes {
  recorded.inputs = [dense<"0x000000000000F0BF000000000000F0BF000000000000F03F000000000000E0BF000000000000E03F000000000000F0BF000000000000F03F000000000000E0BF"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000E0BF000000000000E03F9A9999999999E93F9A9999999999D93F9A9999999999D93F9A9999999999E93F9A9999999999E93F9A9999999999D93F"> : tensor<4xcomplex<f64>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<4xcomplex<f64>> {tf._default_layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.Inv"(%arg1) : (tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %0 : tensor<4xcomplex<f64>>
  }
}
// -----
// Inv/13
module attributes {
  recorded.inputs = [dense<"0x403FE03FC03FB03F203FC03F803E203F803F003F603FF03FC03E803E403F003FD03F0040C03F603F903F003E003FA03FA03F603F803E203FC03FA03F903FF03FF03FD03F0040003F"> : tensor<3x6x2xbf16>],
  recorded.outputs = [dense<"0xAB3F123F2B3F3A3FCD3F2B3F8040CD3F803F0040923F093F2B408040AB3F00401E3F003F2B3F923F643F004100404D3F4D3F923F8040CD3F2B3F4D3F643F093F093F1E3F003F0040"> : tensor<3x6x2xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x6x2xbf16> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<3x6x2xbf16> {
    %0 = "tf.Inv"(%arg1) : (tensor<3x6x2xbf16>) -> tensor<3x6x2xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU"}> : (tensor<3x6x2xbf16>) -> tensor<3x6x2xbf16>
    return %1 : tensor<3x6x2xbf16>
  }
}
