// Pad/16
module attributes {
  recorded.inputs = [dense<"0x000000410000A0C0000070410000A040"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x00000000000000410000A0C0000070410000A04000000000"> : tensor<6xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %0 = "tf.Pad"(%arg1, %cst) : (tensor<4xf32>, tensor<1x2xi32>) -> tensor<6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    return %1 : tensor<6xf32>
  }
}
// -----
// Pad/9
module attributes {
  recorded.inputs = [dense<"0x0000C0C0000010410000C0C0000050C10000004000005041000060C100004041000040C100000040000080C00000A0C0"> : tensor<12xf32>],
  recorded.outputs = [dense<"0x0000C0C0000010410000C0C0000050C10000004000005041000060C100004041000040C100000040000080C00000A0C0"> : tensor<12xf32>],
  tf._default_mesh = "|x=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*TPU", tf._mesh = "|x=4|*TPU"}) -> (tensor<12xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1x2xi64>}> : () -> tensor<1x2xi64>
    %0 = "tf.Pad"(%arg1, %cst) : (tensor<12xf32>, tensor<1x2xi64>) -> tensor<12xf32>
    return %0 : tensor<12xf32>
  }
}
// -----
// Pad/7
module attributes {
  recorded.inputs = [dense<[[2, 10, 2, 6], [3, 10, 7, 5], [9, 10, 7, 6], [9, 10, 4, 9]]> : tensor<4x4xui64>],
  recorded.outputs = [dense<[[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 10, 2, 6], [0, 0, 0, 3, 10, 7, 5], [0, 0, 0, 9, 10, 7, 6], [0, 0, 0, 9, 10, 4, 9], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]]> : tensor<10x7xui64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xui64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<10x7xui64> {
    %cst = "tf.Const"() <{value = dense<[[3, 3], [3, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.Pad"(%arg1, %cst) : (tensor<4x4xui64>, tensor<2x2xi32>) -> tensor<10x7xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}> : (tensor<10x7xui64>) -> tensor<10x7xui64>
    return %1 : tensor<10x7xui64>
  }
}
// -----
// Pad/11
module attributes {
  recorded.inputs = [dense<[[0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1], [1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1], [1, 1, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1], [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0]]> : tensor<4x12xui32>],
  recorded.outputs = [dense<[[0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 0], [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]]> : tensor<4x18xui32>],
  tf._default_mesh = "|x=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x12xui32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4|*TPU", tf._mesh = "|x=4|*TPU"}) -> tensor<4x18xui32> {
    %cst = "tf.Const"() <{value = dense<[[0, 0], [3, 3]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.Pad"(%arg1, %cst) : (tensor<4x12xui32>, tensor<2x2xi32>) -> tensor<4x18xui32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=4|*TPU"}> : (tensor<4x18xui32>) -> tensor<4x18xui32>
    return %1 : tensor<4x18xui32>
  }
}
