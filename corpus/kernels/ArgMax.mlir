// ArgMax/13
module attributes {
  recorded.inputs = [dense<"0xE6EBC93F65B696BFE6EDF6BFEC7CBB3F8B0C18BF2F3FB1BF264DDEBF852FDCBF2111833E"> : tensor<9xf32>],
  recorded.outputs = [dense<0> : tensor<i32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<i32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ArgMax"(%arg1, %cst) : (tensor<9xf32>, tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// ArgMax/8
module attributes {
  recorded.inputs = [dense<[50, 54, 57, 57, 53, 52]> : tensor<6xui64>],
  recorded.outputs = [dense<2> : tensor<i32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<i32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ArgMax"(%arg1, %cst) : (tensor<6xui64>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=3,y=3|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// ArgMax/4
module attributes {
  recorded.inputs = [dense<"0x0000A0BF0000C0BE0000D0BF0000C0BF000000BE0000B0BF000040BF000040BF0000C0BF000000BF0000B0BF0000B0BF000000BE0000C0BE000020BF0000C0BE"> : tensor<2x2x1x4xf32>],
  recorded.outputs = [dense<[[[0, 0, 1, 1]], [[0, 1, 1, 1]]]> : tensor<2x1x4xi32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x1x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<2x1x4xi32> {tf._default_layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ArgMax"(%arg1, %cst) : (tensor<2x2x1x4xf32>, tensor<i32>) -> tensor<2x1x4xi32>
    return %0 : tensor<2x1x4xi32>
  }
}
// -----
// ArgMax/18
module attributes {
  recorded.inputs = [dense<[[[[4], [8], [8], [8]], [[9], [5], [2], [10]], [[6], [1], [10], [7]], [[7], [8], [3], [8]]], [[[9], [6], [6], [7]], [[6], [9], [1], [2]], [[7], [4], [2], [6]], [[3], [9], [10], [7]]]]> : tensor<2x4x4x1xui16>],
  recorded.outputs = [dense<[[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]> : tensor<2x4x4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x4x1xui16> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x4x4xi32> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ArgMax"(%arg1, %cst) : (tensor<2x4x4x1xui16>, tensor<i32>) -> tensor<2x4x4xi32>
    return %0 : tensor<2x4x4xi32>
  }
}
