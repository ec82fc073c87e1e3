// Log1p/9
module attributes {
  recorded.inputs = [dense<"0x4990F33E"> : tensor<f32>],
  recorded.outputs = [dense<"0x463DC73E"> : tensor<f32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=1|*CPU"}) {
    %0 = "tf.Log1p"(%arg1) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Log1p/6
module attributes {
  recorded.inputs = [dense<"0x0038"> : tensor<1x1xf16>],
  recorded.outputs = [dense<"0x7D36"> : tensor<1x1xf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1x1xf16> {
    %0 = "tf.Log1p"(%arg1) : (tensor<1x1xf16>) -> tensor<1x1xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=1,y=2|*CPU"}> : (tensor<1x1xf16>) -> tensor<1x1xf16>
    return %1 : tensor<1x1xf16>
  }
}
// -----
// Log1p/13
module attributes {
  recorded.inputs = [dense<"0x000000000000F03F000000000000F03F"> : tensor<1xcomplex<f64>>],
  recorded.outputs = [dense<"0x348DEDF741C0E93F50BB610567ACDD3F"> : tensor<1xcomplex<f64>>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<1xcomplex<f64>> {
    %0 = "tf.Log1p"(%arg1) : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=1,y=2|*TPU"}> : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
    return %1 : tensor<1xcomplex<f64>>
  }
}
// -----
// Log1p/3
module attributes {
  recorded.inputs = [dense<"0x803D003C003F003E"> : tensor<4xf16>],
  recorded.outputs = [dense<"0xB83B7D3A653C0C3C"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:z, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<4xf16> {
    %0 = "tf.Abs"(%arg1) : (tensor<4xf16>) -> tensor<4xf16>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f16>}> : () -> tensor<f16>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<4xf16>, tensor<f16>) -> tensor<4xf16>
    %2 = "tf.Log1p"(%1) : (tensor<4xf16>) -> tensor<4xf16>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:y, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<4xf16>) -> tensor<4xf16>
    return %3 : tensor<4xf16>
  }
}
