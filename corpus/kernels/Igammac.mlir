// Igammac/11
module attributes {
  recorded.inputs = [dense<"0x000080BF000080BF000080BF"> : tensor<3xf32>, dense<"0x00000080"> : tensor<f32>],
  recorded.outputs = [dense<"0xB085413DB085413DB085413D"> : tensor<3xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<3xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Abs"(%arg1) : (tensor<3xf32>) -> tensor<3xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
    %3 = "tf.Igammac"(%0, %2) : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
    return %3 : tensor<3xf32>
  }
}
// -----
// Igammac/15
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000003F"> : tensor<2xf32>, dense<"0x0000C03F"> : tensor<f32>],
  recorded.outputs = [dense<"0xB794CC3EE15D7B3D"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<2xf32>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
    %1 = "tf.Abs"(%arg2) : (tensor<f32>) -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %3 = "tf.Igammac"(%0, %2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*TPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %4 : tensor<2xf32>
  }
}
// -----
// Igammac/3
module attributes {
  recorded.inputs = [dense<"0x0000B03F"> : tensor<f32>, dense<"0x0000F0BF0000F03F000090BF0000B0BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x4051E73C7E5FF43E4051E73C4051E73C"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<f32>) -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %3 = "tf.Igammac"(%0, %2) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:y, mesh:|x=4,y=2|*TPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %4 : tensor<4xf32>
  }
}
// -----
// Igammac/13
module attributes {
  recorded.inputs = [dense<"0x0000003E00000080000000000000C0BF000000800000D03F"> : tensor<6xf32>, dense<"0x000040BF0000C03E0000203F0000203F0000003E000000BF"> : tensor<6xf32>],
  recorded.outputs = [dense<"0xC4E2473E0446BF3E80A6123F7A3BAE3DA03C833EFD6AA63C"> : tensor<6xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<6xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<6xf32>, tensor<f32>, tensor<f32>) -> tensor<6xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<6xf32>) -> tensor<6xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<6xf32>, tensor<f32>) -> tensor<6xf32>
    %3 = "tf.Igammac"(%0, %2) : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    return %4 : tensor<6xf32>
  }
}
