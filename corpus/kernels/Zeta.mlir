// Zeta/23
module attributes {
  recorded.inputs = [dense<"0x000000BE0000A0BF0000F03F"> : tensor<3xf32>, dense<"0x000000C0"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x2C8AEF40C9277D4063B26140"> : tensor<3xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<3xf32> {
    %cst = "tf.Const"() <{value = dense<1.250000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<1xf32>, tensor<f32>, tensor<f32>) -> tensor<1xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<3xf32>) -> tensor<3xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
    %3 = "tf.Zeta"(%0, %2) : (tensor<1xf32>, tensor<3xf32>) -> tensor<3xf32>
    return %3 : tensor<3xf32>
  }
}
// -----
// Zeta/22
module attributes {
  recorded.inputs = [dense<"0x000040C0"> : tensor<1x1xf32>, dense<"0x000070C1"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x359F0240"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x1xf32> {
    %cst = "tf.Const"() <{value = dense<1.250000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<1x1xf32>, tensor<f32>, tensor<f32>) -> tensor<1x1xf32>
    %1 = "tf.Abs"(%arg2) : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<1x1xf32>, tensor<f32>) -> tensor<1x1xf32>
    %3 = "tf.Zeta"(%0, %2) : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=3|*CPU"}> : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %4 : tensor<1x1xf32>
  }
}
// -----
// Zeta/6
module attributes {
  recorded.inputs = [dense<"0x4ACDDE3FD2B8D23F4CEDC9BFDD4769BF5E8CE0BF"> : tensor<5x1xf32>, dense<"0x01CA803F9445AE3F2F53653E9FC072BF302C71BF"> : tensor<5x1xf32>],
  recorded.outputs = [dense<"0x561FC63F5364B33FD5B8D040642D8940E4708940"> : tensor<5x1xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<5x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<5x1xf32> {
    %cst = "tf.Const"() <{value = dense<1.250000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<5x1xf32>, tensor<f32>, tensor<f32>) -> tensor<5x1xf32>
    %1 = "tf.Abs"(%arg2) : (tensor<5x1xf32>) -> tensor<5x1xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<5x1xf32>, tensor<f32>) -> tensor<5x1xf32>
    %3 = "tf.Zeta"(%0, %2) : (tensor<5x1xf32>, tensor<5x1xf32>) -> tensor<5x1xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<5x1xf32>) -> tensor<5x1xf32>
    return %4 : tensor<5x1xf32>
  }
}
// -----
// Zeta/15
module attributes {
  recorded.inputs = [dense<"0x0000C04000001041000080BF000010C10000C0C000004041"> : tensor<3x2xf32>, dense<"0x000080410000E0C000000041000020410000204100000040"> : tensor<3x1x2xf32>],
  recorded.outputs = [dense<"0xFC712C3530D21440B5732D3E30D21440FC712C35FF410A40FC712C35A7A31733B5732D3EA7A31733FC712C356B1B9C31FC712C35B5CDE93DB5732D3EB5CDE93DFC712C356331AE3D"> : tensor<3x3x2xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<3x1x2xf32> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<3x3x2xf32> {
    %cst = "tf.Const"() <{value = dense<1.250000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<3x1x2xf32>, tensor<f32>, tensor<f32>) -> tensor<3x1x2xf32>
    %1 = "tf.Abs"(%arg1) : (tensor<3x2xf32>) -> tensor<3x2xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.AddV2"(%1, %cst_1) : (tensor<3x2xf32>, tensor<f32>) -> tensor<3x2xf32>
    %3 = "tf.Zeta"(%0, %2) : (tensor<3x1x2xf32>, tensor<3x2xf32>) -> tensor<3x3x2xf32>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded,x,y, mesh:|x=3,y=2|*CPU"}> : (tensor<3x3x2xf32>) -> tensor<3x3x2xf32>
    return %4 : tensor<3x3x2xf32>
  }
}
