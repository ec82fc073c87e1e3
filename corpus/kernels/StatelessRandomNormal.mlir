// StatelessRandomNormal/11
module attributes {
  recorded.inputs = [dense<[-4, 7]> : tensor<2xi64>],
  recorded.outputs = [dense<"0x976ADC3EEDDE92BAA88D793F2A3F7C3F"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=1,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi64> {tf._layout = "sharding_specs:z, mesh:|x=2,y=1,z=1|*CPU", tf._mesh = "|x=2,y=1,z=1|*CPU"}) -> tensor<4x1xf32> {
    %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomNormal"(%cst, %arg1) : (tensor<2xi32>, tensor<2xi64>) -> tensor<4x1xf32>
    return %0 : tensor<4x1xf32>
  }
}
// -----
// StatelessRandomNormal/4
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x95126BBE132602C00F9A6CBFFB21AA3F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<[68, 56]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomNormal"(%cst, %cst_0) : (tensor<1xi32>, tensor<2xi32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// StatelessRandomNormal/10
module attributes {
  recorded.inputs = [dense<[-2, -2]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x433E543E0AC0F7BE"> : tensor<2x2xbf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2x2xbf16> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomNormal"(%cst, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU"}> : (tensor<2x2xbf16>) -> tensor<2x2xbf16>
    return %1 : tensor<2x2xbf16>
  }
}
// -----
// StatelessRandomNormal/18
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x782D29BD1837BC37A52FA2AC093FA4365F3E5FBB6FB2B1B6EDB17EBBB1424639713A56B616BF2C3A39BC39B689AFAE38A3B9583C77B635B7C6C037BDAEBCC3B993BC0EB9C6B446366836453C84B040B0BD379D3C53B4AFBDA1BA922B80BA82B4C6B81C3CC9B3D4B7CABCEF32023FC33DDDBC44BC2D2EC6BC6624833E003781C1ADB973B6233C7B3D59BFB641DB364734"> : tensor<3x6x4xf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<3x6x4xf16> {
    %cst = "tf.Const"() <{value = dense<[3, 6, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[20, 51]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomNormal"(%cst, %cst_0) : (tensor<3xi32>, tensor<2xi32>) -> tensor<3x6x4xf16>
    return %0 : tensor<3x6x4xf16>
  }
}
