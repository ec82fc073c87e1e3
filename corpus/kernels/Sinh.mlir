// Sinh/0
module attributes {
  recorded.inputs = [dense<"0x000000000000C03F000080BF0000E0BF000000BE000060BF"> : tensor<2x3xf32>],
  recorded.outputs = [dense<"0x000000001D460840FE6C96BF269632C0665500BE9CB27DBF"> : tensor<2x3xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<2x3xf32> {
    %0 = "tf.Sinh"(%arg1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
}
// -----
// Sinh/12
module attributes {
  recorded.inputs = [dense<"0x00000080000000BF000000000000003F000080BF0000003F0000003F000000000000803F"> : tensor<3x3x1xf32>],
  recorded.outputs = [dense<"0x00000080806605BF000000008066053FFE6C96BF8066053F8066053F00000000FE6C963F"> : tensor<3x3x1xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3x1xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<3x3x1xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=3,y=2,z=2|*CPU"}) {
    %0 = "tf.Sinh"(%arg1) : (tensor<3x3x1xf32>) -> tensor<3x3x1xf32>
    return %0 : tensor<3x3x1xf32>
  }
}
// -----
// Sinh/8
module attributes {
  recorded.inputs = [dense<"0x13B1"> : tensor<1xf16>],
  recorded.outputs = [dense<"0x18B1"> : tensor<1xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1xf16> {
    %cst = "tf.Const"() <{value = dense<-4.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %cst_0 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<1xf16>, tensor<f16>, tensor<f16>) -> tensor<1xf16>
    %1 = "tf.Sinh"(%0) : (tensor<1xf16>) -> tensor<1xf16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xf16>) -> tensor<1xf16>
    return %2 : tensor<1xf16>
  }
}
// -----
// Sinh/1
module attributes {
  recorded.inputs = [dense<"0x6801027FFE98C43F396230C1C764F1BF9A293EF8ADA7E4BF4BB8FFC6ACDFF5BFA0ECE1D0CC67DEBF0230467ED6CAF83F3C369764C2D3E93FF0B08D005806C2BF70A114195748EEBFA450D9646AA5E73FC608FEAED9D6F7BF7EA676A44DADE93F"> : tensor<6x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x09DB6DB59C3DB33FB9C1652F59B2ECBF98A5D79FC2E5C1BFA5DFBD565C0CF3BFEC7253FF7E7C85BF2DD8E802F9D5F13F18D9A68C8B70EC3FFD28BF692924C8BF783DE535CFE0E9BFEE7A9AEAD7F1EF3FB50364EB4F6AF7BF647F0F7789D1FA3F"> : tensor<6x1xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xcomplex<f64>> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<6x1xcomplex<f64>> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.Sinh"(%arg1) : (tensor<6x1xcomplex<f64>>) -> tensor<6x1xcomplex<f64>>
    return %0 : tensor<6x1xcomplex<f64>>
  }
}
