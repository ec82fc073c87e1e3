// Acos/9
module attributes {
  recorded.inputs = [dense<"0x6034B039"> : tensor<2xf16>],
  recorded.outputs = [dense<"0x2D3D3D3A"> : tensor<2xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2xf16> {
    %0 = "tf.Acos"(%arg1) : (tensor<2xf16>) -> tensor<2xf16>
    return %0 : tensor<2xf16>
  }
}
// -----
// Acos/3
module attributes {
  recorded.inputs = [dense<"0x0000603E"> : tensor<f32>],
  recorded.outputs = [dense<"0x6CD5AC3F"> : tensor<f32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=4,y=2|*CPU"}) {
    %0 = "tf.Acos"(%arg1) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Acos/7
module attributes {
  recorded.inputs = [dense<"0x0000E0BD00000080000000000000E03E0000008000000000000044BF0000603F"> : tensor<4x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x0A17D73F00000000DB0FC93F5568D9BEDB0FC93F000000807F75084085AB67BF"> : tensor<4x1xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xcomplex<f32>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x1xcomplex<f32>> {
    %0 = "tf.Acos"(%arg1) : (tensor<4x1xcomplex<f32>>) -> tensor<4x1xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x1xcomplex<f32>>) -> tensor<4x1xcomplex<f32>>
    return %1 : tensor<4x1xcomplex<f32>>
  }
}
// -----
// Acos/12
module attributes {
  recorded.inputs = [dense<"0x000060BE000060BE000060BE00000080000000800000E0BE000060BE000060BE0000603E00000000000060BE000000800000E0BE000000800000E03E00000000000060BE0000E0BE"> : tensor<9xcomplex<f32>>],
  recorded.outputs = [dense<"0xE598E43F3069633E494AE53F00000000DB0FC93F5568D93EE598E43F3069633E6CD5AC3F00000080494AE53F00000000E082014000000000F6198F3F0000008061CDE23F049FDD3E"> : tensor<9xcomplex<f32>>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<9xcomplex<f32>> {tf._default_layout = "sharding_specs:x, mesh:|x=3|*CPU"}) {
    %0 = "tf.Acos"(%arg1) : (tensor<9xcomplex<f32>>) -> tensor<9xcomplex<f32>>
    return %0 : tensor<9xcomplex<f32>>
  }
}
