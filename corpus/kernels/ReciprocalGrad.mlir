// ReciprocalGrad/23
module attributes {
  recorded.inputs = [dense<"0x000000BF000000BE0000C0BE000040BF0000803E0000003E0000203F0000803F"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000000000000000000000000000000000000000000000000000000000000000"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<(0.000000e+00,0.000000e+00)> : tensor<4xcomplex<f32>>}> : () -> tensor<4xcomplex<f32>>
    %0 = "tf.ReciprocalGrad"(%arg1, %cst) : (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %0 : tensor<4xcomplex<f32>>
  }
}
// -----
// ReciprocalGrad/12
module attributes {
  recorded.inputs = [dense<"0x0000000000000000000000000000F8BF0000000000000000000000000000D83F"> : tensor<4xf64>, dense<"0x000000000000F43F000000000000F83F000000000000F6BF000000000000D83F"> : tensor<4xf64>],
  recorded.outputs = [dense<"0x00000000000000800000000000000BC00000000000000000000000000000ABBF"> : tensor<4xf64>],
  tf._default_mesh = "|x=4,y=3,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf64> {tf._layout = "sharding_specs:x, mesh:|x=4,y=3,z=1|*TPU", tf._mesh = "|x=4,y=3,z=1|*TPU"}, %arg2: tensor<4xf64> {tf._layout = "sharding_specs:z, mesh:|x=4,y=3,z=1|*TPU", tf._mesh = "|x=4,y=3,z=1|*TPU"}) -> tensor<4xf64> {
    %0 = "tf.ReciprocalGrad"(%arg1, %arg2) : (tensor<4xf64>, tensor<4xf64>) -> tensor<4xf64>
    return %0 : tensor<4xf64>
  }
}
// -----
// ReciprocalGrad/2
module attributes {
  recorded.inputs = [dense<"0x0000803F0000203F0000E03F000000400000C03E000080BE000020BF000000C0"> : tensor<2x2x2xf32>],
  recorded.outputs = [dense<"0x000080C00000483F000000000000004100000000000080BD0000C8BF000000C1"> : tensor<2x2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x2xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x2x2xf32> {
    %cst = "tf.Const"() <{value = dense<[[[4.000000e+00, -2.000000e+00], [0.000000e+00, -2.000000e+00]], [[0.000000e+00, 1.000000e+00], [4.000000e+00, 2.000000e+00]]]> : tensor<2x2x2xf32>}> : () -> tensor<2x2x2xf32>
    %0 = "tf.ReciprocalGrad"(%arg1, %cst) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=2|*CPU"}> : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %1 : tensor<2x2x2xf32>
  }
}
// -----
// ReciprocalGrad/9
module attributes {
  recorded.inputs = [dense<"0x0000B0BF000000BE0000D0BF0000F03F0000B0BF000080BF0000D03F000000400000C0BE000000BF0000C03F000000C0000000BE0000A0BF0000903F000000C0"> : tensor<4x4x1xf32>, dense<"0x0000803E0000F03F0000E03F000000C00000203F0000E03F0000603F0000C0BF0000C0BF000000BF0000B03F0000B0BF0000B03F000000BF000090BF0000C0BE"> : tensor<4x4x1xf32>],
  recorded.outputs = [dense<"0x0000F2BE0000F0BC00E093C00000E140004097BF0000E0BF00E013C00000C0400000583E0000003E000046C00000B0400000B0BC0000483F0040B63F0000C03F"> : tensor<4x4x1xf32>],
  tf._default_mesh = "|x=1,y=3,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x1xf32> {tf._layout = "sharding_specs:z,x,unsharded, mesh:|x=1,y=3,z=2|*TPU", tf._mesh = "|x=1,y=3,z=2|*TPU"}, %arg2: tensor<4x4x1xf32> {tf._layout = "sharding_specs:z,unsharded,x, mesh:|x=1,y=3,z=2|*TPU", tf._mesh = "|x=1,y=3,z=2|*TPU"}) -> tensor<4x4x1xf32> {
    %0 = "tf.ReciprocalGrad"(%arg1, %arg2) : (tensor<4x4x1xf32>, tensor<4x4x1xf32>) -> tensor<4x4x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,z,unsharded, mesh:|x=1,y=3,z=2|*TPU"}> : (tensor<4x4x1xf32>) -> tensor<4x4x1xf32>
    return %1 : tensor<4x4x1xf32>
  }
}
