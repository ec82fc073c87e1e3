// Ndtri/1
module attributes {
  recorded.inputs = [dense<"0x0000363F0000E03E0000443F"> : tensor<1x3xf32>],
  recorded.outputs = [dense<"0x3F5E0E3F0D1621BEC679393F"> : tensor<1x3xf32>],
  tf._default_mesh = "|x=2,y=1,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf32> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=1,z=3|*CPU", tf._mesh = "|x=2,y=1,z=3|*CPU"}) -> tensor<1x3xf32> {
    %0 = "tf.Ndtri"(%arg1) : (tensor<1x3xf32>) -> tensor<1x3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,z, mesh:|x=2,y=1,z=3|*CPU"}> : (tensor<1x3xf32>) -> tensor<1x3xf32>
    return %1 : tensor<1x3xf32>
  }
}
// -----
// Ndtri/7
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x105EC4BF"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<1x1xf32> {
    %cst = "tf.Const"() <{value = dense<6.250000e-02> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<9.375000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<1x1xf32>, tensor<f32>, tensor<f32>) -> tensor<1x1xf32>
    %1 = "tf.Ndtri"(%0) : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %1 : tensor<1x1xf32>
  }
}
// -----
// Ndtri/11
module attributes {
  recorded.inputs = [dense<"0x0000903F0000E03F000000400000D03F0000403F0000603F"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x105EC43F105EC43F105EC43F105EC43F5DAB2C3FA73E933F"> : tensor<6xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<6xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<6.250000e-02> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<9.375000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<6xf32>, tensor<f32>, tensor<f32>) -> tensor<6xf32>
    %1 = "tf.Ndtri"(%0) : (tensor<6xf32>) -> tensor<6xf32>
    return %1 : tensor<6xf32>
  }
}
// -----
// Ndtri/21
module attributes {
  recorded.inputs = [dense<"0x000000BF000080BF0000803F000080BF00000080000080BF0000803F000000000000803F0000803F000080BF000080BF00000000000000000000803F0000803F"> : tensor<4x1x4xf32>],
  recorded.outputs = [dense<"0x105EC4BF105EC4BF105EC43F105EC4BF105EC4BF105EC4BF105EC43F105EC4BF105EC43F105EC43F105EC4BF105EC4BF105EC4BF105EC4BF105EC43F105EC43F"> : tensor<4x1x4xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x4xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<4x1x4xf32> {tf._default_layout = "sharding_specs:x,unsharded,y, mesh:|x=4,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<6.250000e-02> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<9.375000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<4x1x4xf32>, tensor<f32>, tensor<f32>) -> tensor<4x1x4xf32>
    %1 = "tf.Ndtri"(%0) : (tensor<4x1x4xf32>) -> tensor<4x1x4xf32>
    return %1 : tensor<4x1x4xf32>
  }
}
