// Abs/1
module attributes {
  recorded.inputs = [dense<"0x000000000000F03F"> : tensor<1x1xf64>],
  recorded.outputs = [dense<"0x000000000000F03F"> : tensor<1x1xf64>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf64> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> tensor<1x1xf64> {
    %0 = "tf.Abs"(%arg1) : (tensor<1x1xf64>) -> tensor<1x1xf64>
    return %0 : tensor<1x1xf64>
  }
}
// -----
// Abs/21
module attributes {
  recorded.inputs = [dense<"0x0000903F"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x0000903F"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> (tensor<1x1xf32> {tf._default_layout = "sharding_specs:y,x, mesh:|x=1,y=1|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
// -----
// Abs/3
module attributes {
  recorded.inputs = [dense<"0x000000800000003E0000003E000040BF000080BF000000000000B0BF00000000"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x000000000000003E0000003E0000403F0000803F000000000000B03F00000000"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x4xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
}
// -----
// Abs/4
module attributes {
  recorded.inputs = [dense<"0x9785A9BEA96FD33DC1F976BF31F4C43FB3B7893F1776B2BF85CC88BDB238B03EF277A5BF21F9C93F155EDF3DB8BDFFBE"> : tensor<2x6xf32>],
  recorded.outputs = [dense<"0x9785A93EA96FD33DC1F9763F31F4C43FB3B7893F1776B23F85CC883DB238B03EF277A53F21F9C93F155EDF3DB8BDFF3E"> : tensor<2x6xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xf32> {tf._layout = "sharding_specs:z,y, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<2x6xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<2x6xf32>) -> tensor<2x6xf32>
    return %0 : tensor<2x6xf32>
  }
}
