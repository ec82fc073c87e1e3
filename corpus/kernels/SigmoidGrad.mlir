// SigmoidGrad/15
module attributes {
  recorded.inputs = [dense<"0x000080BE"> : tensor<f32>, dense<"0x0000E0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000C3F"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<f32> {
    %0 = "tf.SigmoidGrad"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// SigmoidGrad/9
module attributes {
  recorded.inputs = [dense<"0x0000803F"> : tensor<f32>, dense<"0x0000D0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000080"> : tensor<f32>],
  tf._default_mesh = "|x=1,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2,z=2|*TPU", tf._mesh = "|x=1,y=2,z=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2,z=2|*TPU", tf._mesh = "|x=1,y=2,z=2|*TPU"}) -> tensor<f32> {
    %0 = "tf.SigmoidGrad"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=2,z=2|*TPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// SigmoidGrad/0
module attributes {
  recorded.inputs = [dense<"0x003F803F00BF803F"> : tensor<4x1xbf16>, dense<"0x0000803F80BF003F"> : tensor<4x1xbf16>],
  recorded.outputs = [dense<"0x00000000403F0000"> : tensor<4x1xbf16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xbf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<4x1xbf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4x1xbf16> {
    %0 = "tf.SigmoidGrad"(%arg1, %arg2) : (tensor<4x1xbf16>, tensor<4x1xbf16>) -> tensor<4x1xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<4x1xbf16>) -> tensor<4x1xbf16>
    return %1 : tensor<4x1xbf16>
  }
}
// -----
// SigmoidGrad/14
module attributes {
  recorded.inputs = [dense<"0x00000080000000000000803F0000003F0000803F0000003F0000803F0000008000000000000000000000803F0000003F"> : tensor<2x1x6xf32>, dense<"0x0000803F0000803F00000080000000BF0000008000000080000080BF0000003F00000000000000000000003F000000BF"> : tensor<2x1x6xf32>],
  recorded.outputs = [dense<"0x000000800000000000000080000000BE00000080000000800000008000000080000000000000000000000000000000BE"> : tensor<2x1x6xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2x1x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2x1x6xf32> {tf._default_layout = "sharding_specs:x,unsharded,y, mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.SigmoidGrad"(%arg1, %arg2) : (tensor<2x1x6xf32>, tensor<2x1x6xf32>) -> tensor<2x1x6xf32>
    return %0 : tensor<2x1x6xf32>
  }
}
