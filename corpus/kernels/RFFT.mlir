// RFFT/13
module attributes {
  recorded.inputs = [dense<"0x0000903F0000C03F0000E03F0000E03F0000C03F0000803F0000C03E0000203F00000040"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x0000C44000000000000020BF0000803E0000C0BE00000000"> : tensor<3xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<3xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.RFFT"(%arg1, %cst) : (tensor<9xf32>, tensor<1xi32>) -> tensor<3xcomplex<f32>>
    return %0 : tensor<3xcomplex<f32>>
  }
}
// -----
// RFFT/20
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000F03F0000C03E0000D03F"> : tensor<2x2xf32>],
  recorded.outputs = [dense<"0x00005840000000000000C0BE0000000000000040000000000000A0BF00000000"> : tensor<2x2xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<2x2xcomplex<f32>> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.RFFT"(%arg1, %cst) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x2xcomplex<f32>>
    return %0 : tensor<2x2xcomplex<f32>>
  }
}
// -----
// RFFT/17
module attributes {
  recorded.inputs = [dense<"0x0000E0BF000040BF000040BF000090BF0000A0BF0000C0BF"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x0000E4C000000000000040BF66908ABF000040BFD6B35DBE0000C0BE00000000"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.RFFT"(%arg1, %cst) : (tensor<6xf32>, tensor<1xi32>) -> tensor<4xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=3,y=2,z=2|*CPU"}> : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %1 : tensor<4xcomplex<f32>>
  }
}
// -----
// RFFT/23
module attributes {
  recorded.inputs = [dense<"0x00000080000000BF0000803F0000803F000000000000000000000080000000BF000000800000803F"> : tensor<5x2x1xf32>],
  recorded.outputs = [dense<"0x0000008000000000000000BF000000000000803F000000000000803F00000000000000000000000000000000000000000000008000000000000000BF0000000000000080000000000000803F00000000"> : tensor<5x2x1xcomplex<f32>>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x2x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<5x2x1xcomplex<f32>> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.RFFT"(%arg1, %cst) : (tensor<5x2x1xf32>, tensor<1xi32>) -> tensor<5x2x1xcomplex<f32>>
    return %0 : tensor<5x2x1xcomplex<f32>>
  }
}
