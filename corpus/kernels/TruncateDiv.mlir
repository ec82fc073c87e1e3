// TruncateDiv/0
module attributes {
  recorded.inputs = [dense<3> : tensor<ui32>, dense<2> : tensor<ui32>],
  recorded.outputs = [dense<0> : tensor<ui32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<ui32> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<ui32> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<ui32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<ui32>}> : () -> tensor<ui32>
    %0 = "tf.BitwiseOr"(%arg1, %cst) : (tensor<ui32>, tensor<ui32>) -> tensor<ui32>
    %1 = "tf.TruncateDiv"(%arg2, %0) : (tensor<ui32>, tensor<ui32>) -> tensor<ui32>
    return %1 : tensor<ui32>
  }
}
// -----
// TruncateDiv/6
module attributes {
  recorded.inputs = [dense<"0x000020BF"> : tensor<f32>, dense<"0x0000F0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000080"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<f32> {
    %0 = "tf.Abs"(%arg2) : (tensor<f32>) -> tensor<f32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.TruncateDiv"(%arg1, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %2 : tensor<f32>
  }
}
// -----
// TruncateDiv/10
module attributes {
  recorded.inputs = [dense<"0x207C5157E125E93FD53685CC1227F8BF69BB798A9DFBFE3FD0B641AA14B2F03FA457CDB926B5D6BF80969399934BF7BFE43A133F0FFAFCBF074C776E00B6FEBF0456E28173AAFABF"> : tensor<1x9xf64>, dense<"0xEACD6F3FB58EF33F"> : tensor<f64>],
  recorded.outputs = [dense<"0x000000000000F03F00000000000000800000000000000000000000000000F03F00000000000008C00000000000000080000000000000008000000000000000800000000000000080"> : tensor<1x9xf64>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xf64> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<1x9xf64> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.TruncateDiv"(%arg2, %arg1) : (tensor<f64>, tensor<1x9xf64>) -> tensor<1x9xf64>
    return %0 : tensor<1x9xf64>
  }
}
// -----
// TruncateDiv/5
module attributes {
  recorded.inputs = [dense<[[[42, 4, 7], [81, 10, 63], [88, 7, 63]], [[15, 33, 32], [16, 49, 82], [24, 40, 9]], [[10, 5, 4], [16, 81, 34], [81, 83, 2]], [[60, 21, 25], [44, 44, 26], [67, 6, 98]]]> : tensor<4x3x3xui16>, dense<[[[42]], [[101]], [[50]], [[32]]]> : tensor<4x1x1xui16>],
  recorded.outputs = [dense<[[[0, 0, 0], [1, 0, 1], [2, 0, 1]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 1, 0], [1, 1, 0]], [[1, 0, 0], [1, 1, 0], [2, 0, 2]]]> : tensor<4x3x3xui16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3x3xui16> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<4x1x1xui16> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4x3x3xui16> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<ui16>}> : () -> tensor<ui16>
    %0 = "tf.BitwiseOr"(%arg2, %cst) : (tensor<4x1x1xui16>, tensor<ui16>) -> tensor<4x1x1xui16>
    %1 = "tf.TruncateDiv"(%arg1, %0) : (tensor<4x3x3xui16>, tensor<4x1x1xui16>) -> tensor<4x3x3xui16>
    return %1 : tensor<4x3x3xui16>
  }
}
