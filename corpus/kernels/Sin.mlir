// Sin/12
module attributes {
  recorded.inputs = [dense<"0x003C"> : tensor<f16>],
  recorded.outputs = [dense<"0xBB3A"> : tensor<f16>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<f16> {
    %0 = "tf.Sin"(%arg1) : (tensor<f16>) -> tensor<f16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=4|*CPU"}> : (tensor<f16>) -> tensor<f16>
    return %1 : tensor<f16>
  }
}
// -----
// Sin/19
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000E03F0000D03F0000803F0000E03F0000F03F"> : tensor<1x1x6xf32>],
  recorded.outputs = [dense<"0xA8F0723F81E67B3FC09F7F3FA46A573F81E67B3FF73E743F"> : tensor<1x1x6xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1x1x6xf32> {
    %0 = "tf.Sin"(%arg1) : (tensor<1x1x6xf32>) -> tensor<1x1x6xf32>
    return %0 : tensor<1x1x6xf32>
  }
}
// -----
// Sin/8
module attributes {
  recorded.inputs = [dense<"0x000000000000F0BF000000000000F0BF00000000000000000000000000000000000000000000F03F000000000000F03F"> : tensor<6xf64>],
  recorded.outputs = [dense<"0xEE0C098F54EDEABFEE0C098F54EDEABF00000000000000000000000000000000EE0C098F54EDEA3FEE0C098F54EDEA3F"> : tensor<6xf64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf64> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6xf64> {
    %0 = "tf.Sin"(%arg1) : (tensor<6xf64>) -> tensor<6xf64>
    return %0 : tensor<6xf64>
  }
}
// -----
// Sin/7
module attributes {
  recorded.inputs = [dense<"0x0000A0BF000000400000803F000000400000803F0000C0BF0000803F0000003E"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x3D7F64C07A62923F1E9C4A4034D4FA3FBE5FFD3F184293BF081A593F88AD8A3D"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4xcomplex<f32>> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
    %0 = "tf.Sin"(%arg1) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %0 : tensor<4xcomplex<f32>>
  }
}
