// AdjustSaturation/20
module attributes {
  recorded.inputs = [dense<"0x000040C0"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"> : tensor<3x1x3x3xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<3x1x3x3xf32> {tf._default_layout = "sharding_specs:y,unsharded,x,unsharded, mesh:|x=1,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3x1x3x3xf32>}> : () -> tensor<3x1x3x3xf32>
    %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%cst, %cst_0, %cst_1) : (tensor<3x1x3x3xf32>, tensor<f32>, tensor<f32>) -> tensor<3x1x3x3xf32>
    %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg1, %cst_2, %cst_3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.AdjustSaturation"(%0, %1) : (tensor<3x1x3x3xf32>, tensor<f32>) -> tensor<3x1x3x3xf32>
    return %2 : tensor<3x1x3x3xf32>
  }
}
// -----
// AdjustSaturation/12
module attributes {
  recorded.inputs = [dense<"0x0000B03F000000400000803E0000A03F0000003F0000803E0000B03F0000A03F0000F03F0000003F0000C03F0000903F0000003E0000D03F0000C03F0000E03F0000F03F0000D03F0000603F0000003E0000803E0000803F0000803F0000203F"> : tensor<2x4x3xf32>, dense<"0x0000403F"> : tensor<f32>],
  recorded.outputs = [dense<"0xFFFFC33F000000400000303F0000A03F0000303F0000003FFFFFBF3F0000B43F0000F03F0000403F0000C03F00009C3F0000003F0000D03FFEFFC33F0000E43F0000F03F0000D83F0000603F0000A03E0600D03E0000803F0000803F0000383F"> : tensor<2x4x3xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x3xf32> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x4x3xf32> {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<2x4x3xf32>, tensor<f32>, tensor<f32>) -> tensor<2x4x3xf32>
    %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg2, %cst_1, %cst_2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.AdjustSaturation"(%0, %1) : (tensor<2x4x3xf32>, tensor<f32>) -> tensor<2x4x3xf32>
    return %2 : tensor<2x4x3xf32>
  }
}
// -----
// AdjustSaturation/21
module attributes {
  recorded.inputs = [dense<"0x0000C0BE0000F0BF000000BE000040BF0000B03F000000400000403F000000BF0000D03F0000403F000080BE0000B0BF0000003F000060BF0000403F0000F0BF0000903F000040BF0000D03F0000C0BE0000F0BF0000B03F0000803F0000803F0000003E0000203F0000D0BF0000C03E0000803E000000BE0000C0BF000090BF0000903F0000C03F0000803E0000E0BF"> : tensor<4x3x3xf32>],
  recorded.outputs = [dense<"0x000000000000000000000000000000000000B03F00000040FCFF3F3F000000000000D03F0000403F00000000000000000400003F000000000000403F000000000000903F000000000000D03F00000000000000000000B03F0000000000000000FAFFFF3D0000203F000000000000C03E0000803E0000000000000000000000000000903F0000C03F0100803E00000000"> : tensor<4x3x3xf32>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3x3xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> (tensor<4x3x3xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=3,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<4x3x3xf32>, tensor<f32>, tensor<f32>) -> tensor<4x3x3xf32>
    %cst_1 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%cst_1, %cst_2, %cst_3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.AdjustSaturation"(%0, %1) : (tensor<4x3x3xf32>, tensor<f32>) -> tensor<4x3x3xf32>
    return %2 : tensor<4x3x3xf32>
  }
}
// -----
// AdjustSaturation/22
module attributes {
  recorded.inputs = [dense<"0x0000008000000080000080BF0000003F000080BF0000803F000080BF000000BF00000080000080BF0000003F0000803F0000803F000080BF000080BF000000BF000000000000803F000000BF0000803F0000003F00000000000080BF0000003F0000803F0000003F000000000000003F000080BF0000008000000000000000800000003F000080BF0000803F000000BF0000000000000000000080BF000000BF000080BF000000BF000000BF0000003F0000003F000080BF0000003F000080BF"> : tensor<2x2x4x3xf32>, dense<"0x0000803F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000000000000000000000000000003F000000000000803F000000000000000000000000000000000000003F0000803F0000803F000000000000000000000000000000000000803F000000000000803F0000003F00000000000000000000003F0000803F0000003F000000000000003F000000000000000000000000000000000000003F000000000000803F00000000000000000000000000000000000000000000000000000000000000000000003F0000003F000000000000003F00000000"> : tensor<2x2x4x3xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x4x3xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x2x4x3xf32> {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<2x2x4x3xf32>, tensor<f32>, tensor<f32>) -> tensor<2x2x4x3xf32>
    %cst_1 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg2, %cst_1, %cst_2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.AdjustSaturation"(%0, %1) : (tensor<2x2x4x3xf32>, tensor<f32>) -> tensor<2x2x4x3xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}> : (tensor<2x2x4x3xf32>) -> tensor<2x2x4x3xf32>
    return %3 : tensor<2x2x4x3xf32>
  }
}
