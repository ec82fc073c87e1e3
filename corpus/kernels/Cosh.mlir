// Cosh/5
module attributes {
  recorded.inputs = [dense<"0x000000BE000090BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x5500813F61E9D93F"> : tensor<2xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.Cosh"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Cosh/11
module attributes {
  recorded.inputs = [dense<"0x00000000803F003F00BF80BF"> : tensor<3x2xbf16>],
  recorded.outputs = [dense<"0x803F803FC63F903F903FC63F"> : tensor<3x2xbf16>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<3x2xbf16> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=3|*CPU"}) {
    %0 = "tf.Cosh"(%arg1) : (tensor<3x2xbf16>) -> tensor<3x2xbf16>
    return %0 : tensor<3x2xbf16>
  }
}
// -----
// Cosh/9
module attributes {
  recorded.inputs = [dense<"0x00006041"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x4277DA41"> : tensor<1xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1xf32> {
    %cst = "tf.Const"() <{value = dense<-4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<1xf32>, tensor<f32>, tensor<f32>) -> tensor<1xf32>
    %1 = "tf.Cosh"(%0) : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// Cosh/23
module attributes {
  recorded.inputs = [dense<"0x000070410000A04000007041000000C10000E0C000008041000080BF000040C000000041"> : tensor<1x9xf32>],
  recorded.outputs = [dense<"0x4277DA414277DA414277DA414277DA414277DA414277DA41AA83C53F251521414277DA41"> : tensor<1x9xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x9xf32> {
    %cst = "tf.Const"() <{value = dense<-4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<1x9xf32>, tensor<f32>, tensor<f32>) -> tensor<1x9xf32>
    %1 = "tf.Cosh"(%0) : (tensor<1x9xf32>) -> tensor<1x9xf32>
    return %1 : tensor<1x9xf32>
  }
}
