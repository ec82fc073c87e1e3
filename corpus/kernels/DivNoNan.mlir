// DivNoNan/23
module attributes {
  recorded.inputs = [dense<"0x003E00BE00B8003F003B"> : tensor<1x5xf16>, dense<"0x00BA00B0003400C000B0"> : tensor<1x5xf16>],
  recorded.outputs = [dense<"0x00B8552D00B892BC92B0"> : tensor<1x5xf16>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x5xf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}, %arg2: tensor<1x5xf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<1x5xf16> {
    %0 = "tf.DivNoNan"(%arg2, %arg1) : (tensor<1x5xf16>, tensor<1x5xf16>) -> tensor<1x5xf16>
    return %0 : tensor<1x5xf16>
  }
}
// -----
// DivNoNan/22
module attributes {
  recorded.inputs = [dense<"0x0000404000003041000010C1000020C1"> : tensor<4xf32>],
  recorded.outputs = [dense<"0xABAA2A3FE9A28BBE398E63BECDCCCC3D"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=1|*TPU", tf._mesh = "|x=4,y=1|*TPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=4,y=1|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[2.000000e+00, -3.000000e+00, 2.000000e+00, -1.000000e+00]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %0 = "tf.DivNoNan"(%cst, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// DivNoNan/6
module attributes {
  recorded.inputs = [dense<"0x5FC2203E03495CBFEAABEEBE3AD6AEBE"> : tensor<2x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x651E523EF3F58F3F0DB2B2BFE2E6823F"> : tensor<2x1xcomplex<f32>>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<2x1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<(1.000000e+00,0.000000e+00)> : tensor<2x1xcomplex<f32>>}> : () -> tensor<2x1xcomplex<f32>>
    %0 = "tf.DivNoNan"(%cst, %arg1) : (tensor<2x1xcomplex<f32>>, tensor<2x1xcomplex<f32>>) -> tensor<2x1xcomplex<f32>>
    return %0 : tensor<2x1xcomplex<f32>>
  }
}
// -----
// DivNoNan/8
module attributes {
  recorded.inputs = [dense<"0x00000000000028C00000000000002240"> : tensor<complex<f64>>, dense<"0x0000000000002E40000000000000104000000000000026C0000000000000264000000000000028C00000000000001CC000000000000028C00000000000001840"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x13CE1E13CE1EE3BF377B4C387B4CE83F8C2EBAE8A28BEE3F74D145175D74C13F24E454C02FDCDA3FE0176EED8DD5EFBF999999999999F13F999999999999C9BF"> : tensor<4xcomplex<f64>>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f64>> {tf._layout = "sharding_specs: mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg2: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:y, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) -> tensor<4xcomplex<f64>> {
    %0 = "tf.DivNoNan"(%arg1, %arg2) : (tensor<complex<f64>>, tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %0 : tensor<4xcomplex<f64>>
  }
}
