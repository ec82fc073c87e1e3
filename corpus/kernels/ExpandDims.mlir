// ExpandDims/9
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000B03F"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x0000E03F0000B03F"> : tensor<1x2xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1x2xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ExpandDims"(%arg1, %cst) : (tensor<2xf32>, tensor<i32>) -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
}
// -----
// ExpandDims/0
module attributes {
  recorded.inputs = [dense<"0x0000A0BF000080BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x0000A0BF000080BF"> : tensor<2x1xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2x1xf32> {tf._default_layout = "sharding_specs:y,x, mesh:|x=1,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ExpandDims"(%arg1, %cst) : (tensor<2xf32>, tensor<i64>) -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
// -----
// ExpandDims/17
module attributes {
  recorded.inputs = [dense<"0x0000C0400000803F0000803F000080C00000803F00008040"> : tensor<1x2x1x3xf32>],
  recorded.outputs = [dense<"0x0000C0400000803F0000803F000080C00000803F00008040"> : tensor<1x1x2x1x3xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x1x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x1x2x1x3xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ExpandDims"(%arg1, %cst) : (tensor<1x2x1x3xf32>, tensor<i32>) -> tensor<1x1x2x1x3xf32>
    return %0 : tensor<1x1x2x1x3xf32>
  }
}
// -----
// ExpandDims/2
module attributes {
  recorded.inputs = [dense<[[[4], [3], [8], [5], [2], [5], [10], [8], [3], [7], [2], [1]], [[9], [2], [9], [2], [6], [7], [7], [4], [3], [5], [2], [6]]]> : tensor<2x12x1xui32>],
  recorded.outputs = [dense<[[[[4], [3], [8], [5], [2], [5], [10], [8], [3], [7], [2], [1]], [[9], [2], [9], [2], [6], [7], [7], [4], [3], [5], [2], [6]]]]> : tensor<1x2x12x1xui32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x12x1xui32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<1x2x12x1xui32> {
    %cst = "tf.Const"() <{value = dense<-4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ExpandDims"(%arg1, %cst) : (tensor<2x12x1xui32>, tensor<i32>) -> tensor<1x2x12x1xui32>
    return %0 : tensor<1x2x12x1xui32>
  }
}
