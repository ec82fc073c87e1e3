// IFFT/23
module attributes {
  recorded.inputs = [dense<"0x000000000000EC3F000000000000D83F"> : tensor<1xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000EC3F000000000000D83F"> : tensor<1xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> tensor<1xcomplex<f64>> {
    %0 = "tf.IFFT"(%arg1) : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
    return %0 : tensor<1xcomplex<f64>>
  }
}
// -----
// IFFT/11
module attributes {
  recorded.inputs = [dense<"0x000040BF000000400000D0BF0000C0BF0000C0BE000040BF0000A0BF0000A0BF"> : tensor<1x4xcomplex<f32>>],
  recorded.outputs = [dense<"0x000080BF0000C0BE000000BD0000183F0000E03E0000803F000020BE0000483F"> : tensor<1x4xcomplex<f32>>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1x4xcomplex<f32>> {
    %0 = "tf.IFFT"(%arg1) : (tensor<1x4xcomplex<f32>>) -> tensor<1x4xcomplex<f32>>
    return %0 : tensor<1x4xcomplex<f32>>
  }
}
// -----
// IFFT/4
module attributes {
  recorded.inputs = [dense<"0x0000203F0000F0BF000000C00000E0BF0000903F0000003E000000BE0000C0BE"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000C0BD000078BF0000603E000078BF0000783F0000C03D0000F0BE000000BD"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xcomplex<f32>> {
    %0 = "tf.IFFT"(%arg1) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %1 : tensor<4xcomplex<f32>>
  }
}
// -----
// IFFT/5
module attributes {
  recorded.inputs = [dense<"0x0000003F000080BF0000803F000000800000003F000000BF0000803F00000080000080BF000000BF000080BF0000803F000000BF0000003F000080BF0000003F000000000000003F000080BF00000080000080BF000000BF000000BF0000803F"> : tensor<1x4x3xcomplex<f32>>],
  recorded.outputs = [dense<"0xABAA2A3F000000BF902269BE8C65D8BD93DF793D9EE6C9BEABAAAABEABAA2A3E4BC28C3FABAAAABDFE426F3EABAAAABD000000BF0000003F000000003ACD93BE000000003ACD933E565555BFABAA2A3E2C09B33E902269BE412F04BF93DF793D"> : tensor<1x4x3xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x3xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<1x4x3xcomplex<f32>> {
    %0 = "tf.IFFT"(%arg1) : (tensor<1x4x3xcomplex<f32>>) -> tensor<1x4x3xcomplex<f32>>
    return %0 : tensor<1x4x3xcomplex<f32>>
  }
}
