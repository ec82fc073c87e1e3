// LeakyRelu/4
module attributes {
  recorded.inputs = [dense<"0x000000C1"> : tensor<f32>],
  recorded.outputs = [dense<"0x00008040"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=4|*CPU"}) {
    %0 = "tf.LeakyRelu"(%arg1) <{alpha = -5.000000e-01 : f32}> : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// LeakyRelu/14
module attributes {
  recorded.inputs = [dense<"0x0000A0BF0000F0BF0000B0BF000080BF0000C0BE0000C0BE"> : tensor<2x1x3xf32>],
  recorded.outputs = [dense<"0x0000203F0000703F0000303F0000003F0000403E0000403E"> : tensor<2x1x3xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x3xf32> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x1x3xf32> {
    %0 = "tf.LeakyRelu"(%arg1) <{alpha = -5.000000e-01 : f32}> : (tensor<2x1x3xf32>) -> tensor<2x1x3xf32>
    return %0 : tensor<2x1x3xf32>
  }
}
// -----
// LeakyRelu/18
module attributes {
  recorded.inputs = [dense<"0x000040410000A0400000504100004041000040400000E0C0000080C0000060C1"> : tensor<1x8xf32>],
  recorded.outputs = [dense<"0x000040410000A040000050410000404100004040000060C1000000C10000E0C1"> : tensor<1x8xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x8xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<1x8xf32> {
    %0 = "tf.LeakyRelu"(%arg1) <{alpha = 2.000000e+00 : f32}> : (tensor<1x8xf32>) -> tensor<1x8xf32>
    return %0 : tensor<1x8xf32>
  }
}
// -----
// LeakyRelu/8
module attributes {
  recorded.inputs = [dense<"0x000000000000803F000000000000603F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000000800000803F000000800000603F"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:z, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.LeakyRelu"(%arg1) <{alpha = -5.000000e-01 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=4,y=2,z=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
