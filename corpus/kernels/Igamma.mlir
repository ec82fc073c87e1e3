// Igamma/5
module attributes {
  recorded.inputs = [dense<"0x000000800000403F"> : tensor<2xf32>, dense<"0x0000A0BF00000000"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x0572773F5870B13E"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<2xf32>, tensor<f32>, tensor<f32>) -> tensor<2xf32>
    %1 = "tf.Abs"(%arg2) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %3 = "tf.Igamma"(%0, %2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %3 : tensor<2xf32>
  }
}
// -----
// Igamma/7
module attributes {
  recorded.inputs = [dense<"0x0000203F000000400000C03E0000C03F0000E03F"> : tensor<5xf32>, dense<"0x0000403F0000D03F0000B03F0000403F0000C03E"> : tensor<5xf32>],
  recorded.outputs = [dense<"0x8F07333FB6B8413F610F9B3E685B633F7A53783F"> : tensor<5xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<5xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<5xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<5xf32>, tensor<f32>, tensor<f32>) -> tensor<5xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<5xf32>) -> tensor<5xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
    %3 = "tf.Igamma"(%0, %2) : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}> : (tensor<5xf32>) -> tensor<5xf32>
    return %4 : tensor<5xf32>
  }
}
// -----
// Igamma/13
module attributes {
  recorded.inputs = [dense<"0xF767CABFFD3A743FC2B3D03F1A2C8CBF"> : tensor<1x1x4xf32>, dense<"0xD899A7BE"> : tensor<f32>],
  recorded.outputs = [dense<"0xB07E7A3F9B16733F1CD67A3F586A753F"> : tensor<1x1x4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1x1x4xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Abs"(%arg1) : (tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<1x1x4xf32>, tensor<f32>) -> tensor<1x1x4xf32>
    %3 = "tf.Igamma"(%0, %2) : (tensor<f32>, tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
    return %4 : tensor<1x1x4xf32>
  }
}
// -----
// Igamma/2
module attributes {
  recorded.inputs = [dense<"0x000000000000D8BF000000000000E4BF000000000000F2BF000000000000FA3F000000000000FEBF000000000000C03F000000000000FE3F"> : tensor<7x1xf64>, dense<"0x000000000000E83F000000000000FA3F000000000000C03F000000000000F63F00000000000000C0000000000000F0BF000000000000E0BF000000000000FC3F000000000000F23F000000000000E4BF000000000000FCBF000000000000C03F000000000000E43F000000000000D83F"> : tensor<7x2xf64>],
  recorded.outputs = [dense<"0xA4E5E90F97D3ED3FF5F2CF039559EF3F2C0F8F11EAC0E93F9C7953C4AE18EF3F60B7B092EC98EF3FDBC6777CF47CEE3F3A28B63BCDA0D13F35446DCFB181E63F4ACD216310BBEE3F4594E303315FED3FCC520C9B6472EF3F2C0F8F11EAC0E93F3E79ECBBD01ED03F28AA3341D9F6C33F"> : tensor<7x2xf64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x1xf64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<7x2xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<7x2xf64> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f64>}> : () -> tensor<f64>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<7x1xf64>, tensor<f64>, tensor<f64>) -> tensor<7x1xf64>
    %1 = "tf.Abs"(%arg2) : (tensor<7x2xf64>) -> tensor<7x2xf64>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<7x2xf64>, tensor<f64>) -> tensor<7x2xf64>
    %3 = "tf.Igamma"(%0, %2) : (tensor<7x1xf64>, tensor<7x2xf64>) -> tensor<7x2xf64>
    return %3 : tensor<7x2xf64>
  }
}
