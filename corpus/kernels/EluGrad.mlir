// EluGrad/12
module attributes {
  recorded.inputs = [dense<"0x0000003F0000003F"> : tensor<2xf32>, dense<"0x0000003F000080BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x0000003F00000000"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.EluGrad"(%arg1, %arg2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// EluGrad/5
module attributes {
  recorded.inputs = [dense<"0x00B8003C00000038000000B8003800BC"> : tensor<8xf16>, dense<"0x0080003800B8008000BC00B800BC003C"> : tensor<8xf16>],
  recorded.outputs = [dense<"0x00B8003C00000038000000B4000000BC"> : tensor<8xf16>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}, %arg2: tensor<8xf16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> (tensor<8xf16> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=4|*TPU"}) {
    %0 = "tf.EluGrad"(%arg1, %arg2) : (tensor<8xf16>, tensor<8xf16>) -> tensor<8xf16>
    return %0 : tensor<8xf16>
  }
}
// -----
// EluGrad/2
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000603F0000803E0000A03F"> : tensor<4xf32>, dense<"0x0000803F0000B03F0000003F0000D03F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000A03F0000603F0000803E0000A03F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.EluGrad"(%arg1, %arg2) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// EluGrad/21
module attributes {
  recorded.inputs = [dense<"0x20BFE0BFA03FF03FD03F0080A03F00BEB0BFD03F00BFC0BF0080D03FC03F0000C03E80BF40BF803E"> : tensor<4x5xbf16>, dense<"0x80BFC0BF803ED03F403F903F803ED0BF90BF004000BEC03F00800080C03E008080BEA03F00000080"> : tensor<4x5xbf16>],
  recorded.outputs = [dense<"0x0080603FA03FF03FD03F0080A03FA03D303ED03FE0BEC0BF0080D03FC03F0000903E80BF40BF803E"> : tensor<4x5xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x5xbf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4x5xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4x5xbf16> {
    %0 = "tf.EluGrad"(%arg1, %arg2) : (tensor<4x5xbf16>, tensor<4x5xbf16>) -> tensor<4x5xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}> : (tensor<4x5xbf16>) -> tensor<4x5xbf16>
    return %1 : tensor<4x5xbf16>
  }
}
