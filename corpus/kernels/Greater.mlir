// Greater/21
module attributes {
  recorded.inputs = [dense<2> : tensor<i64>, dense<[3, 8, 9, 9]> : tensor<4xi64>],
  recorded.outputs = [dense<[true, true, true, true]> : tensor<4xi1>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i64> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<4xi64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4xi1> {
    %0 = "tf.Greater"(%arg2, %arg1) : (tensor<4xi64>, tensor<i64>) -> tensor<4xi1>
    return %0 : tensor<4xi1>
  }
}
// -----
// Greater/5
module attributes {
  recorded.inputs = [dense<[[10, 7, 6], [4, 8, 3], [6, 3, 7]]> : tensor<3x3xui32>, dense<[[4, 6, 1], [2, 9, 5], [3, 9, 3]]> : tensor<3x3xui32>],
  recorded.outputs = [dense<[[true, true, true], [true, false, false], [true, false, true]]> : tensor<3x3xi1>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xui32> {tf._layout = "sharding_specs:y,x, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}, %arg2: tensor<3x3xui32> {tf._layout = "sharding_specs:y,x, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<3x3xi1> {
    %0 = "tf.Greater"(%arg1, %arg2) : (tensor<3x3xui32>, tensor<3x3xui32>) -> tensor<3x3xi1>
    return %0 : tensor<3x3xi1>
  }
}
// -----
// Greater/11
module attributes {
  recorded.inputs = [dense<"0x000000BF0000803F"> : tensor<2x1xf32>, dense<"0x00000080"> : tensor<1x1xf32>],
  recorded.outputs = [dense<[[true], [false]]> : tensor<2x1xi1>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x1xi1> {
    %0 = "tf.Greater"(%arg2, %arg1) : (tensor<1x1xf32>, tensor<2x1xf32>) -> tensor<2x1xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*CPU"}> : (tensor<2x1xi1>) -> tensor<2x1xi1>
    return %1 : tensor<2x1xi1>
  }
}
// -----
// Greater/7
module attributes {
  recorded.inputs = [dense<"0x563A9A3EAF6FF2BF35FEDEBFA7011C3F427040BF39EE29BFF1BECABF7D6730BF"> : tensor<4x2xf32>, dense<"0x64715ABF"> : tensor<f32>],
  recorded.outputs = [dense<[[true, false], [false, true], [true, true], [false, true]]> : tensor<4x2xi1>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<4x2xi1> {
    %0 = "tf.Greater"(%arg1, %arg2) : (tensor<4x2xf32>, tensor<f32>) -> tensor<4x2xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*TPU"}> : (tensor<4x2xi1>) -> tensor<4x2xi1>
    return %1 : tensor<4x2xi1>
  }
}
