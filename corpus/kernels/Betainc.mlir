// Betainc/2
module attributes {
  recorded.inputs = [dense<"0x7744403E"> : tensor<1xf32>, dense<"0x5D88B93F"> : tensor<1xf32>, dense<"0x4F75C1BF"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x21CC253D"> : tensor<1xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1xf32> {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<1xf32>, tensor<f32>, tensor<f32>) -> tensor<1xf32>
    %cst_1 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg3, %cst_1, %cst_2) : (tensor<1xf32>, tensor<f32>, tensor<f32>) -> tensor<1xf32>
    %cst_3 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_4 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.ClipByValue"(%arg1, %cst_3, %cst_4) : (tensor<1xf32>, tensor<f32>, tensor<f32>) -> tensor<1xf32>
    %3 = "tf.Betainc"(%0, %1, %2) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    return %3 : tensor<1xf32>
  }
}
// -----
// Betainc/11
module attributes {
  recorded.inputs = [dense<"0x000070C1000080C0000080C10000004100008041000060C1000030C1000080C1"> : tensor<2x4xf32>, dense<"0x0000804100000041000070C1000020C1000000C1000050C10000A04000000040"> : tensor<2x4xf32>, dense<"0x0000E0C00000E0C000003041000070C1000040C000005041000050410000E0C0"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x0000000000000000000000000000803F0000803F000000000000000000000000"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<2x4xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xf32> {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<2x4xf32>, tensor<f32>, tensor<f32>) -> tensor<2x4xf32>
    %cst_1 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg3, %cst_1, %cst_2) : (tensor<2x4xf32>, tensor<f32>, tensor<f32>) -> tensor<2x4xf32>
    %cst_3 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_4 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.ClipByValue"(%arg1, %cst_3, %cst_4) : (tensor<2x4xf32>, tensor<f32>, tensor<f32>) -> tensor<2x4xf32>
    %3 = "tf.Betainc"(%0, %1, %2) : (tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
    return %3 : tensor<2x4xf32>
  }
}
// -----
// Betainc/3
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000D03F0000B03F0000B03F0000E03F0000203F0000D03F0000903F0000E03F0000603F0000003E0000203F0000903F0000403F0000803E0000C03F0000003F0000003F"> : tensor<3x6xf32>, dense<"0x0000E03F0000803F0000E03F0000E03F0000403F0000603F0000803F0000F03F0000B03F0000003F0000E03F0000E03F0000203F0000003E0000C03E0000403F0000403F0000803F"> : tensor<3x6xf32>, dense<"0x0000003E"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F0000803F0000803FE82ADA3E0000803F0000803F0000803F381B453F0A6E323CC21A6C3E0000803FAAAA2A3FAAAAAA3E0000803F12F0C13E19F6953E"> : tensor<3x6xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x6xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<3x6xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<3x6xf32> {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<3x6xf32>, tensor<f32>, tensor<f32>) -> tensor<3x6xf32>
    %cst_1 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg3, %cst_1, %cst_2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_4 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.ClipByValue"(%arg1, %cst_3, %cst_4) : (tensor<3x6xf32>, tensor<f32>, tensor<f32>) -> tensor<3x6xf32>
    %3 = "tf.Betainc"(%0, %1, %2) : (tensor<3x6xf32>, tensor<f32>, tensor<3x6xf32>) -> tensor<3x6xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*CPU"}> : (tensor<3x6xf32>) -> tensor<3x6xf32>
    return %4 : tensor<3x6xf32>
  }
}
// -----
// Betainc/0
module attributes {
  recorded.inputs = [dense<"0x0000A0BF0000A0BF000020BF000060BF000000C00000F0BF000000BF000020BF000000BE000020BF000060BF000080BE000080BE0000A0BF000060BF000020BF0000F0BF0000D0BF000080BE0000C0BF000000BF0000D0BF0000B0BF0000E0BF0000F0BF000000C00000C0BE000020BF0000B0BF000090BF0000C0BE0000D0BF"> : tensor<8x4xf32>, dense<"0x000020BF000090BF000080BE000000BF0000E0BF000000BF0000D0BF0000A0BF0000E0BF000000BF000000C0000080BF000000C0000000BF000000BF0000E0BF000000C0000000BE0000C0BE000040BF000000C0000000BF000000BF000000BE0000A0BF000040BF0000F0BF000000BE000060BF0000E0BF0000C0BE000000C0"> : tensor<8x4xf32>, dense<"0x0000F0BF000000BF000060BF000060BF000060BF0000D0BF000080BE0000D0BF0000F0BF000040BF000000C0000060BF000000C0000000BE000090BF0000B0BF0000B0BF000000C0000020BF000020BF000000BE0000F0BF0000E0BF0000E0BF000080BE000060BF0000E0BF000090BF000080BF000090BF000000BF0000E0BF"> : tensor<8x4xf32>],
  recorded.outputs = [dense<"0x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"> : tensor<8x4xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x4xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<8x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg3: tensor<8x4xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<8x4xf32> {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<8x4xf32>, tensor<f32>, tensor<f32>) -> tensor<8x4xf32>
    %cst_1 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.ClipByValue"(%arg3, %cst_1, %cst_2) : (tensor<8x4xf32>, tensor<f32>, tensor<f32>) -> tensor<8x4xf32>
    %cst_3 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_4 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.ClipByValue"(%arg1, %cst_3, %cst_4) : (tensor<8x4xf32>, tensor<f32>, tensor<f32>) -> tensor<8x4xf32>
    %3 = "tf.Betainc"(%0, %1, %2) : (tensor<8x4xf32>, tensor<8x4xf32>, tensor<8x4xf32>) -> tensor<8x4xf32>
    return %3 : tensor<8x4xf32>
  }
}
