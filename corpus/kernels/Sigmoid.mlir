// Sigmoid/18
module attributes {
  recorded.inputs = [dense<"0x000000000000F4BF"> : tensor<f64>],
  recorded.outputs = [dense<"0xD5E0882A7081CC3F"> : tensor<f64>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<f64> {
    %0 = "tf.Sigmoid"(%arg1) : (tensor<f64>) -> tensor<f64>
    return %0 : tensor<f64>
  }
}
// -----
// Sigmoid/0
module attributes {
  recorded.inputs = [dense<"0x803F003A803D"> : tensor<1x3xf16>],
  recorded.outputs = [dense<"0xF03A6F39633A"> : tensor<1x3xf16>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf16> {tf._layout = "sharding_specs:y,x, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> (tensor<1x3xf16> {tf._default_layout = "sharding_specs:y,x, mesh:|x=3,y=1|*CPU"}) {
    %0 = "tf.Sigmoid"(%arg1) : (tensor<1x3xf16>) -> tensor<1x3xf16>
    return %0 : tensor<1x3xf16>
  }
}
// -----
// Sigmoid/20
module attributes {
  recorded.inputs = [dense<"0x5D3863BF688BCD3F9DAAEE3DBCC19C3E"> : tensor<4xf32>],
  recorded.outputs = [dense<"0xDF4D953E5534553F2C73073F6671133F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Sigmoid"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// Sigmoid/6
module attributes {
  recorded.inputs = [dense<"0xEE3CF7B9ED3EE5B5423FF43D"> : tensor<2x1x3xf16>],
  recorded.outputs = [dense<"0x323A2635CC3A8C36E13A873A"> : tensor<2x1x3xf16>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x3xf16> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<2x1x3xf16> {
    %0 = "tf.Sigmoid"(%arg1) : (tensor<2x1x3xf16>) -> tensor<2x1x3xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded,x, mesh:|x=1,y=2|*TPU"}> : (tensor<2x1x3xf16>) -> tensor<2x1x3xf16>
    return %1 : tensor<2x1x3xf16>
  }
}
