// Imag/1
module attributes {
  recorded.inputs = [dense<"0x000000000000F0BF000000000000E0BF"> : tensor<1xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000E0BF"> : tensor<1xf64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1xf64> {
    %0 = "tf.Imag"(%arg1) : (tensor<1xcomplex<f64>>) -> tensor<1xf64>
    return %0 : tensor<1xf64>
  }
}
// -----
// Imag/19
module attributes {
  recorded.inputs = [dense<"0x0000603F0000C03F0000403F0000A03F"> : tensor<2xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000C03F0000A03F"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Imag"(%arg1) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// Imag/13
module attributes {
  recorded.inputs = [dense<"0x0000C0400000E0C0000040C10000A0400000104100005041000030410000504100004040000020C1000080400000A04000000040000060C10000E0C00000A0C0000000C100006041"> : tensor<9xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000E0C00000A0400000504100005041000020C10000A040000060C10000A0C000006041"> : tensor<9xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xcomplex<f32>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> (tensor<9xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=3,y=3|*CPU"}) {
    %0 = "tf.Imag"(%arg1) : (tensor<9xcomplex<f32>>) -> tensor<9xf32>
    return %0 : tensor<9xf32>
  }
}
// -----
// Imag/15
module attributes {
  recorded.inputs = [dense<"0x000000BF00000080000000800000003F0000003F00000000000000000000803F000000BF000000BF000080BF0000008000000080000000800000803F000000BF00000080000000800000803F0000003F00000080000000800000003F000080BF"> : tensor<2x6xcomplex<f32>>],
  recorded.outputs = [dense<"0x000000800000003F000000000000803F000000BF0000008000000080000000BF000000800000003F00000080000080BF"> : tensor<2x6xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xcomplex<f32>> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<2x6xf32> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.Imag"(%arg1) : (tensor<2x6xcomplex<f32>>) -> tensor<2x6xf32>
    return %0 : tensor<2x6xf32>
  }
}
