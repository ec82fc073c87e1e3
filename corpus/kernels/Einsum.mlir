// Einsum/18
module attributes {
  recorded.inputs = [dense<"0x0000803F0000803F000000BF0000803F000000BF00000000"> : tensor<1x6xf32>],
  recorded.outputs = [dense<"0x00000040"> : tensor<1xf32>],
  tf._default_mesh = "|x=3,y=3,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6xf32> {tf._layout = "sharding_specs:z,y, mesh:|x=3,y=3,z=1|*TPU", tf._mesh = "|x=3,y=3,z=1|*TPU"}) -> tensor<1xf32> {
    %0 = "tf.Einsum"(%arg1) <{equation = "...a->..."}> : (tensor<1x6xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Einsum/9
module attributes {
  recorded.inputs = [dense<2> : tensor<i32>, dense<2> : tensor<i32>],
  recorded.outputs = [dense<4> : tensor<i32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<i32> {
    %0 = "tf.Einsum"(%arg1, %arg2) <{equation = "...,...->..."}> : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// Einsum/11
module attributes {
  recorded.inputs = [dense<"0x0000000000000000000000000000F03F"> : tensor<complex<f64>>, dense<"0x000000000000F0BF0000000000000000"> : tensor<complex<f64>>],
  recorded.outputs = [dense<"0x0000000000000080000000000000F0BF"> : tensor<complex<f64>>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f64>> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<complex<f64>> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<complex<f64>> {
    %0 = "tf.Einsum"(%arg1, %arg2) <{equation = ",->"}> : (tensor<complex<f64>>, tensor<complex<f64>>) -> tensor<complex<f64>>
    return %0 : tensor<complex<f64>>
  }
}
// -----
// Einsum/15
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000803F0000F03F0000C03E0000903F0000003F0000803E0000803E0000403F0000A03F0000603F0000E03F"> : tensor<3x2x2xf32>],
  recorded.outputs = [dense<"0x0000F03F0000903F0000403F0000F03F0000803E0000603F0000803F0000003F0000A03F0000C03E0000803E0000E03F"> : tensor<2x2x3xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x2xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<2x2x3xf32> {
    %0 = "tf.Einsum"(%arg1) <{equation = "abc->cba"}> : (tensor<3x2x2xf32>) -> tensor<2x2x3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=1|*CPU"}> : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
    return %1 : tensor<2x2x3xf32>
  }
}
