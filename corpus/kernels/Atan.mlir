// Atan/20
module attributes {
  recorded.inputs = [dense<"0x003D80BF"> : tensor<2x1xf16>],
  recorded.outputs = [dense<"0x2B3B53BC"> : tensor<2x1xf16>],
  tf._default_mesh = "|x=3,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}) -> tensor<2x1xf16> {
    %0 = "tf.Atan"(%arg1) : (tensor<2x1xf16>) -> tensor<2x1xf16>
    return %0 : tensor<2x1xf16>
  }
}
// -----
// Atan/18
module attributes {
  recorded.inputs = [dense<"0x0000C03E"> : tensor<f32>],
  recorded.outputs = [dense<"0xCAB0B73E"> : tensor<f32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<f32> {
    %0 = "tf.Atan"(%arg1) : (tensor<f32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2|*TPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// Atan/1
module attributes {
  recorded.inputs = [dense<"0x000090BF0000B0BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x7A1A58BFEA2671BF"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Atan"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=2,z=3|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// Atan/12
module attributes {
  recorded.inputs = [dense<"0x000040C0000040C1000010C1000020C100005041000050C100008040000020C1"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0xBCE09FBF7C6BBEBFD7E5BABFEA4DBCBF323CBF3F323CBFBF65B4A93FEA4DBCBF"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> (tensor<2x4xf32> {tf._default_layout = "sharding_specs:z,y, mesh:|x=2,y=2,z=1|*CPU"}) {
    %0 = "tf.Atan"(%arg1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
}
