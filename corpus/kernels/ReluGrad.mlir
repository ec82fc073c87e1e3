// ReluGrad/20
module attributes {
  recorded.inputs = [dense<"0x0000803F"> : tensor<f32>, dense<"0x000000BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000000"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.ReluGrad"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// ReluGrad/23
module attributes {
  recorded.inputs = [dense<"0x55BFA83EEABFB6BFFB3DD13DDB3E913EBF3E"> : tensor<9xbf16>, dense<"0x0C3F053F81BEF73FBE3EAEBF95BFA1BFD4BE"> : tensor<9xbf16>],
  recorded.outputs = [dense<"0x55BFA83E0080B6BFFB3D0000000000000000"> : tensor<9xbf16>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}, %arg2: tensor<9xbf16> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> tensor<9xbf16> {
    %0 = "tf.ReluGrad"(%arg1, %arg2) : (tensor<9xbf16>, tensor<9xbf16>) -> tensor<9xbf16>
    return %0 : tensor<9xbf16>
  }
}
// -----
// ReluGrad/5
module attributes {
  recorded.inputs = [dense<[[6, 4], [8, -8]]> : tensor<2x2xi16>, dense<[[2, -3], [-8, 9]]> : tensor<2x2xi16>],
  recorded.outputs = [dense<[[6, 0], [0, -8]]> : tensor<2x2xi16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xi16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2x2xi16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x2xi16> {
    %0 = "tf.ReluGrad"(%arg1, %arg2) : (tensor<2x2xi16>, tensor<2x2xi16>) -> tensor<2x2xi16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}> : (tensor<2x2xi16>) -> tensor<2x2xi16>
    return %1 : tensor<2x2xi16>
  }
}
// -----
// ReluGrad/0
module attributes {
  recorded.inputs = [dense<"0x0000C0BF0000F0BF000000BE000080BE000000C00000B0BF0000C0BE000090BF000060BF000060BF000060BF0000B0BF0000F0BF000000BE0000F0BF0000B0BF"> : tensor<4x2x2xf32>, dense<"0x000000BE0000A0BF0000C0BF0000A0BF000000BE0000D0BF000080BF000000BF0000B0BF000000BE000080BE000000BE0000B0BF0000C0BE000040BF000080BF"> : tensor<4x2x2xf32>],
  recorded.outputs = [dense<"0x00000080000000800000008000000080000000800000008000000080000000800000008000000080000000800000008000000080000000800000008000000080"> : tensor<4x2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x2xf32> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4x2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x2x2xf32> {
    %0 = "tf.ReluGrad"(%arg1, %arg2) : (tensor<4x2x2xf32>, tensor<4x2x2xf32>) -> tensor<4x2x2xf32>
    return %0 : tensor<4x2x2xf32>
  }
}
