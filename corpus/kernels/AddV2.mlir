// AddV2/9
module attributes {
  recorded.inputs = [dense<"0x0000D0BF0000403F"> : tensor<complex<f32>>, dense<"0x000090BF0000A03F"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0x000030C000000040"> : tensor<complex<f32>>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}, %arg2: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}) -> tensor<complex<f32>> {
    %0 = "tf.AddV2"(%arg1, %arg2) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
    return %0 : tensor<complex<f32>>
  }
}
// -----
// AddV2/5
module attributes {
  recorded.inputs = [dense<"0x000080C10000A0C0"> : tensor<1x2x1xf32>, dense<"0x000010C10000E040"> : tensor<2x1xf32>],
  recorded.outputs = [dense<"0x0000C8C100000040"> : tensor<1x2x1xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x1xf32> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<1x2x1xf32> {tf._default_layout = "sharding_specs:x,y,unsharded, mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.AddV2"(%arg2, %arg1) : (tensor<2x1xf32>, tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
}
// -----
// AddV2/16
module attributes {
  recorded.inputs = [dense<[[3], [7], [2], [7]]> : tensor<4x1xui64>, dense<[[2]]> : tensor<1x1xui64>],
  recorded.outputs = [dense<[[5], [9], [4], [9]]> : tensor<4x1xui64>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}, %arg2: tensor<1x1xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<4x1xui64> {
    %0 = "tf.AddV2"(%arg1, %arg2) : (tensor<4x1xui64>, tensor<1x1xui64>) -> tensor<4x1xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2|*TPU"}> : (tensor<4x1xui64>) -> tensor<4x1xui64>
    return %1 : tensor<4x1xui64>
  }
}
// -----
// AddV2/20
module attributes {
  recorded.inputs = [dense<"0x000000BF0000C03E000060BF0000203F0000E0BF0000203F0000D0BF000000BF0000E0BF0000203F000000BF0000F0BF000000BF0000A03F0000C0BE000060BF"> : tensor<2x4x2xf32>, dense<"0x0000803F0000A03F000090BF0000803F"> : tensor<2x1x2xf32>],
  recorded.outputs = [dense<"0x0000003F0000D03F0000003E0000F03F000040BF0000F03F000020BF0000403F000038C00000D03F0000D0BF000060BF0000D0BF000010400000C0BF0000003E"> : tensor<2x4x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x2xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2x1x2xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x4x2xf32> {
    %0 = "tf.AddV2"(%arg2, %arg1) : (tensor<2x1x2xf32>, tensor<2x4x2xf32>) -> tensor<2x4x2xf32>
    return %0 : tensor<2x4x2xf32>
  }
}
