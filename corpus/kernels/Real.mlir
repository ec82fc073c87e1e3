// Real/0
module attributes {
  recorded.inputs = [dense<"0x000000000000603F"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0x00000000"> : tensor<f32>],
  tf._default_mesh = "|x=4,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}) -> tensor<f32> {
    %0 = "tf.Real"(%arg1) : (tensor<complex<f32>>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Real/13
module attributes {
  recorded.inputs = [dense<"0x0000A0BF0000B0BF"> : tensor<1xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000A0BF"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=1|*CPU"}) {
    %0 = "tf.Real"(%arg1) : (tensor<1xcomplex<f32>>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Real/23
module attributes {
  recorded.inputs = [dense<"0x000000000000EC3F000000000000F83F000000000000F83F000000000000D03F000000000000FE3F000000000000EC3F000000000000F43F000000000000FA3F"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000EC3F000000000000F83F000000000000FE3F000000000000F43F"> : tensor<4xf64>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<4xf64> {
    %0 = "tf.Real"(%arg1) : (tensor<4xcomplex<f64>>) -> tensor<4xf64>
    return %0 : tensor<4xf64>
  }
}
// -----
// Real/12
module attributes {
  recorded.inputs = [dense<"0x0000803F00000000000080BF00000080000080BF000000BF000000BF000080BF000080BF000000000000803F000080BF0000003F0000003F0000003F00000080000000BF0000803F"> : tensor<1x9xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000803F000080BF000080BF000000BF000080BF0000803F0000003F0000003F000000BF"> : tensor<1x9xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<1x9xf32> {
    %0 = "tf.Real"(%arg1) : (tensor<1x9xcomplex<f32>>) -> tensor<1x9xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*CPU"}> : (tensor<1x9xf32>) -> tensor<1x9xf32>
    return %1 : tensor<1x9xf32>
  }
}
