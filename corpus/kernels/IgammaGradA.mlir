// IgammaGradA/14
module attributes {
  recorded.inputs = [dense<"0x000080BF0000003F000000BF00000000000000BF000000BF0000003F00000000"> : tensor<8xf32>, dense<"0x00000080"> : tensor<f32>],
  recorded.outputs = [dense<"0x45407ABF45464CBF45407ABF45407ABF45407ABF45407ABF45464CBF45407ABF"> : tensor<8xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<8xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<8xf32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
    %1 = "tf.Abs"(%arg2) : (tensor<f32>) -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %3 = "tf.IgammaGradA"(%0, %2) : (tensor<8xf32>, tensor<f32>) -> tensor<8xf32>
    return %3 : tensor<8xf32>
  }
}
// -----
// IgammaGradA/23
module attributes {
  recorded.inputs = [dense<"0x0000C0BE"> : tensor<1x1xf32>, dense<"0x0000E0BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x631A0ABF"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> (tensor<1x1xf32> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=1,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<1x1xf32>, tensor<f32>, tensor<f32>) -> tensor<1x1xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<1x1xf32>, tensor<f32>) -> tensor<1x1xf32>
    %3 = "tf.IgammaGradA"(%0, %2) : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    return %3 : tensor<1x1xf32>
  }
}
// -----
// IgammaGradA/10
module attributes {
  recorded.inputs = [dense<"0x84DAF63F13798B3E7A7B843F55B3953E1B2D81BFA12BDB3FCBBE893F9D64E93F"> : tensor<8x1xf32>, dense<"0xB8D8A9BF6564C4BF130A8E3F3EA016BE11C9EB3EC27BE4BF258D36BFB479AC3E"> : tensor<8x1xf32>],
  recorded.outputs = [dense<"0x365595BD12E220BFFE37BFBE501A1CBF550093BE6DB8C1BDC08E55BE6D41C7BD"> : tensor<8x1xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<8x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<8x1xf32> {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<8x1xf32>, tensor<f32>, tensor<f32>) -> tensor<8x1xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<8x1xf32>) -> tensor<8x1xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<8x1xf32>, tensor<f32>) -> tensor<8x1xf32>
    %3 = "tf.IgammaGradA"(%0, %2) : (tensor<8x1xf32>, tensor<8x1xf32>) -> tensor<8x1xf32>
    return %3 : tensor<8x1xf32>
  }
}
// -----
// IgammaGradA/0
module attributes {
  recorded.inputs = [dense<"0x0000803F0000003F0000000000000000000080BF000000BF0000003F0000803F0000803F000000800000003F000000BF000000BF000080BF00000000000080BF"> : tensor<4x4xf32>, dense<"0x00000000000080BF000080BF00000000"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x128C6BBE8ECCE6BE45407ABF45407ABF128C6BBE8ECCE6BE8ECCE6BE128C6BBE128C6BBE45407ABF8ECCE6BE8ECCE6BE8ECCE6BE128C6BBE45407ABF128C6BBE"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> (tensor<4x4xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.600000e+01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<4x4xf32>) -> tensor<4x4xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<4x4xf32>, tensor<f32>) -> tensor<4x4xf32>
    %3 = "tf.IgammaGradA"(%0, %2) : (tensor<4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    return %3 : tensor<4x4xf32>
  }
}
