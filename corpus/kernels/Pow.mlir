// Pow/3
module attributes {
  recorded.inputs = [dense<"0x0000003F0000803F0000003F0000003F0000003F0000003F"> : tensor<2x1x3xf32>, dense<"0x0000803F0000003F"> : tensor<2x1x1xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803FF304353FF304353FF304353F"> : tensor<2x1x3xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x3xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<2x1x1xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<2x1x3xf32> {
    %0 = "tf.Pow"(%arg2, %arg1) : (tensor<2x1x1xf32>, tensor<2x1x3xf32>) -> tensor<2x1x3xf32>
    return %0 : tensor<2x1x3xf32>
  }
}
// -----
// Pow/16
module attributes {
  recorded.inputs = [dense<"0x0000A03F"> : tensor<f32>, dense<"0x0000A03F"> : tensor<f32>],
  recorded.outputs = [dense<"0xA17BD43F"> : tensor<f32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<f32>) -> tensor<f32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.Pow"(%1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %2 : tensor<f32>
  }
}
// -----
// Pow/5
module attributes {
  recorded.inputs = [dense<"0x0000403F0000203F0000D03F0000803E0000C03F0000D03F0000603F0000603F0000003F0000603F0000903F0000B03F0000903F0000C03E0000003E00000040"> : tensor<4x4xf32>, dense<"0x0000403F0000A03F0000B03F0000A03F"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0x43514E3F26DF553F5C67203F1F3C6E3FACE2B23F00F2B73F4B999B3F4B999B3FE317963FB221A93FB525B73F0D53C63F9486A43FFB2B8B3FDD9E833F0000C83F"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg2: tensor<4x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<4x4xf32> {
    %0 = "tf.Pow"(%arg2, %arg1) : (tensor<4x1xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
// -----
// Pow/19
module attributes {
  recorded.inputs = [dense<"0x000000000000E03F000000000000F43F"> : tensor<1x1xcomplex<f64>>, dense<"0x000000000000C03F000000000000F23F000000000000D03F000000000000FC3F"> : tensor<1x2xcomplex<f64>>],
  recorded.outputs = [dense<"0xE6AEC25665D4CE3FF5279E541E2EC03FF5F8C37ED77BB73F1545C84D7010B93F"> : tensor<1x2xcomplex<f64>>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1x2xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<1x2xcomplex<f64>> {
    %0 = "tf.Pow"(%arg1, %arg2) : (tensor<1x1xcomplex<f64>>, tensor<1x2xcomplex<f64>>) -> tensor<1x2xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x2xcomplex<f64>>) -> tensor<1x2xcomplex<f64>>
    return %1 : tensor<1x2xcomplex<f64>>
  }
}
