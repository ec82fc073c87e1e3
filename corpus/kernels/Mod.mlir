// Mod/17
module attributes {
  recorded.inputs = [dense<"0x000000BF000040BF000080BE"> : tensor<1x3xf32>, dense<"0x0000C0BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x000000BF000040BF000080BE"> : tensor<1x3xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x3xf32> {
    %0 = "tf.Mod"(%arg1, %arg2) : (tensor<1x3xf32>, tensor<1x1xf32>) -> tensor<1x3xf32>
    return %0 : tensor<1x3xf32>
  }
}
// -----
// Mod/23
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<f32>, dense<"0x00000080"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000080"> : tensor<f32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<f32> {
    %0 = "tf.Abs"(%arg1) : (tensor<f32>) -> tensor<f32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.Mod"(%arg2, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %2 : tensor<f32>
  }
}
// -----
// Mod/22
module attributes {
  recorded.inputs = [dense<"0x0000B0BF"> : tensor<1xf32>, dense<"0x0000A0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000A0BF"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<1xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<1xf32>) -> tensor<1xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
    %2 = "tf.Mod"(%arg2, %1) : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}
// -----
// Mod/4
module attributes {
  recorded.inputs = [dense<"0x0000E0BF00000000000000C00000E03F"> : tensor<4xf32>, dense<"0x0000F0BF000040BF000000000000F0BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000E0BF00000000000000800000E03F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Abs"(%arg2) : (tensor<4xf32>) -> tensor<4xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %2 = "tf.Mod"(%arg1, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %2 : tensor<4xf32>
  }
}
