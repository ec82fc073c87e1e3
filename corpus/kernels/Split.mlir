// Split/16
module attributes {
  recorded.inputs = [dense<"0x80CA"> : tensor<1x1xf16>],
  recorded.outputs = [dense<"0x80CA"> : tensor<1x1xf16>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<1x1xf16> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Split"(%cst, %arg1) : (tensor<i32>, tensor<1x1xf16>) -> tensor<1x1xf16>
    return %0 : tensor<1x1xf16>
  }
}
// -----
// Split/6
module attributes {
  recorded.inputs = [dense<[[[3, 2], [9, 10], [5, 3], [6, 8], [2, 6], [3, 10]]]> : tensor<1x6x2xui32>],
  recorded.outputs = [dense<[[[3, 2], [9, 10], [5, 3], [6, 8], [2, 6], [3, 10]]]> : tensor<1x6x2xui32>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6x2xui32> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<1x6x2xui32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Split"(%cst, %arg1) : (tensor<i32>, tensor<1x6x2xui32>) -> tensor<1x6x2xui32>
    return %0 : tensor<1x6x2xui32>
  }
}
// -----
// Split/22
module attributes {
  recorded.inputs = [dense<[[4, 2, 6, 9, 5, 9], [2, 2, 2, 8, 10, 5], [9, 4, 5, 9, 9, 7], [1, 8, 4, 2, 3, 3]]> : tensor<4x6xi32>],
  recorded.outputs = [dense<[[4, 2, 6, 9, 5, 9], [2, 2, 2, 8, 10, 5]]> : tensor<2x6xi32>, dense<[[9, 4, 5, 9, 9, 7], [1, 8, 4, 2, 3, 3]]> : tensor<2x6xi32>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6xi32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> (tensor<2x6xi32> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4|*TPU"}, tensor<2x6xi32>) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:2 = "tf.Split"(%cst, %arg1) : (tensor<i32>, tensor<4x6xi32>) -> (tensor<2x6xi32>, tensor<2x6xi32>)
    return %0#0, %0#1 : tensor<2x6xi32>, tensor<2x6xi32>
  }
}
// -----
// Split/5
module attributes {
  recorded.inputs = [dense<[[[-2, -8, -1, -8, -1], [-5, -3, -6, -4, -5], [-5, -3, -7, -4, -7], [-10, -9, -7, -8, -8]], [[-9, -9, -5, -4, -8], [-9, -7, -7, -1, -9], [-2, -1, -7, -9, -10], [-8, -5, -5, -6, -9]]]> : tensor<2x4x5xi32>],
  recorded.outputs = [dense<[[[-2, -8, -1, -8, -1], [-5, -3, -6, -4, -5], [-5, -3, -7, -4, -7], [-10, -9, -7, -8, -8]], [[-9, -9, -5, -4, -8], [-9, -7, -7, -1, -9], [-2, -1, -7, -9, -10], [-8, -5, -5, -6, -9]]]> : tensor<2x4x5xi32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x5xi32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<2x4x5xi32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Split"(%cst, %arg1) : (tensor<i32>, tensor<2x4x5xi32>) -> tensor<2x4x5xi32>
    return %0 : tensor<2x4x5xi32>
  }
}
