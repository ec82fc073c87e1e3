// BiasAddGrad/16
module attributes {
  recorded.inputs = [dense<[[4, 6, 5]]> : tensor<1x3xui64>],
  recorded.outputs = [dense<[4, 6, 5]> : tensor<3xui64>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> (tensor<3xui64> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=2|*TPU"}) {
    %0 = "tf.BiasAddGrad"(%arg1) <{data_format = "NHWC"}> : (tensor<1x3xui64>) -> tensor<3xui64>
    return %0 : tensor<3xui64>
  }
}
// -----
// BiasAddGrad/4
module attributes {
  recorded.inputs = [dense<"0x0036803C00340030803E0039003A803F"> : tensor<2x4xf16>],
  recorded.outputs = [dense<"0x0040003F003C0040"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf16> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf16> {
    %0 = "tf.BiasAddGrad"(%arg1) <{data_format = "NHWC"}> : (tensor<2x4xf16>) -> tensor<4xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf16>) -> tensor<4xf16>
    return %1 : tensor<4xf16>
  }
}
// -----
// BiasAddGrad/3
module attributes {
  recorded.inputs = [dense<"0x162ED93D0305F53E4A25513FBBCE2B3E"> : tensor<1x1x2x1x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x0D4B6C3F3076253F"> : tensor<1xcomplex<f32>>],
  tf._default_mesh = "|x=1,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x2x1x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded,unsharded, mesh:|x=1,y=3|*TPU", tf._mesh = "|x=1,y=3|*TPU"}) -> (tensor<1xcomplex<f32>> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=3|*TPU"}) {
    %0 = "tf.BiasAddGrad"(%arg1) <{data_format = "NHWC"}> : (tensor<1x1x2x1x1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    return %0 : tensor<1xcomplex<f32>>
  }
}
// -----
// BiasAddGrad/11
module attributes {
  recorded.inputs = [dense<"0x003D0040803F003F003B803E803D003F00360030003E003D803E0030803D003F003F803C0034003F0030803F803D803E0039803C803C003F0030803E803D0036"> : tensor<4x2x4xf16>],
  recorded.outputs = [dense<"0xC046D0482049004A"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x4xf16> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf16> {
    %0 = "tf.BiasAddGrad"(%arg1) <{data_format = "NHWC"}> : (tensor<4x2x4xf16>) -> tensor<4xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf16>) -> tensor<4xf16>
    return %1 : tensor<4xf16>
  }
}
