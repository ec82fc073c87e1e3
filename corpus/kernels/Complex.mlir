// Complex/1
module attributes {
  recorded.inputs = [dense<"0x0000803F0000803F0000003E0000403F0000A03F0000003F"> : tensor<6xf32>, dense<"0x0000003E0000003E0000803F0000403F0000203F0000803F"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x0000003E0000803F0000003E0000803F0000803F0000003E0000403F0000403F0000203F0000A03F0000803F0000003F"> : tensor<6xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6xcomplex<f32>> {
    %0 = "tf.Complex"(%arg2, %arg1) : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xcomplex<f32>>
    return %0 : tensor<6xcomplex<f32>>
  }
}
// -----
// Complex/18
module attributes {
  recorded.inputs = [dense<"0x00000080000000BF000080BF00000080"> : tensor<1x4xf32>, dense<"0x0000003F0000003F000000BF00000000"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000000800000003F000000BF0000003F000080BF000000BF0000008000000000"> : tensor<1x4xcomplex<f32>>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<1x4xcomplex<f32>> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=4,y=2|*CPU"}) {
    %0 = "tf.Complex"(%arg1, %arg2) : (tensor<1x4xf32>, tensor<4xf32>) -> tensor<1x4xcomplex<f32>>
    return %0 : tensor<1x4xcomplex<f32>>
  }
}
// -----
// Complex/3
module attributes {
  recorded.inputs = [dense<"0x000000000000D83F0000000000000040000000000000E8BF000000000000FEBF000000000000D8BF000000000000F23F000000000000D03F000000000000FE3F"> : tensor<4x2xf64>],
  recorded.outputs = [dense<"0x000000000000D83F000000000000F0BF0000000000000040000000000000F0BF000000000000E8BF0000000000000040000000000000FEBF0000000000000040000000000000D8BF0000000000000840000000000000F23F0000000000000840000000000000D03F0000000000001040000000000000FE3F0000000000001040"> : tensor<1x4x2xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf64> {tf._layout = "sharding_specs:z,x, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<1x4x2xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<[[[-1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]]]> : tensor<1x4x1xf64>}> : () -> tensor<1x4x1xf64>
    %0 = "tf.Complex"(%arg1, %cst) : (tensor<4x2xf64>, tensor<1x4x1xf64>) -> tensor<1x4x2xcomplex<f64>>
    return %0 : tensor<1x4x2xcomplex<f64>>
  }
}
// -----
// Complex/5
module attributes {
  recorded.inputs = [dense<"0x0000B0BF000080BF000020BF0000D0BF000020BF000020BF000000BE0000E0BF"> : tensor<8xf32>, dense<"0x000090BF000000BF000000C0000020BF0000E0BF000080BE0000E0BF0000A0BF0000A0BF0000C0BE0000F0BF0000D0BF000060BF0000F0BF0000A0BF0000C0BE000040BF000090BF0000D0BF0000F0BF000080BF000090BF000000C00000A0BF"> : tensor<3x8xf32>],
  recorded.outputs = [dense<"0x000090BF0000B0BF000000BF000080BF000000C0000020BF000020BF0000D0BF0000E0BF000020BF000080BE000020BF0000E0BF000000BE0000A0BF0000E0BF0000A0BF0000B0BF0000C0BE000080BF0000F0BF000020BF0000D0BF0000D0BF000060BF000020BF0000F0BF000020BF0000A0BF000000BE0000C0BE0000E0BF000040BF0000B0BF000090BF000080BF0000D0BF000020BF0000F0BF0000D0BF000080BF000020BF000090BF000020BF000000C0000000BE0000A0BF0000E0BF"> : tensor<3x8xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg2: tensor<3x8xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> (tensor<3x8xcomplex<f32>> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=3,y=4|*CPU"}) {
    %0 = "tf.Complex"(%arg2, %arg1) : (tensor<3x8xf32>, tensor<8xf32>) -> tensor<3x8xcomplex<f32>>
    return %0 : tensor<3x8xcomplex<f32>>
  }
}
