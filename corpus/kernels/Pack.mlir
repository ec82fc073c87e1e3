// Pack/0
module attributes {
  recorded.inputs = [dense<[false, false, false, true, false, false]> : tensor<6xi1>],
  recorded.outputs = [dense<[[false], [false], [false], [true], [false], [false]]> : tensor<6x1xi1>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi1> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<6x1xi1> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.Pack"(%arg1) <{axis = 1 : i64}> : (tensor<6xi1>) -> tensor<6x1xi1>
    return %0 : tensor<6x1xi1>
  }
}
// -----
// Pack/15
module attributes {
  recorded.inputs = [dense<"0x80BF00BA80BE00BC"> : tensor<4xf16>],
  recorded.outputs = [dense<"0x80BF00BA80BE00BC0040000000C200BC"> : tensor<2x4xf16>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:z, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<2x4xf16> {
    %cst = "tf.Const"() <{value = dense<[2.000000e+00, 0.000000e+00, -3.000000e+00, -1.000000e+00]> : tensor<4xf16>}> : () -> tensor<4xf16>
    %0 = "tf.Pack"(%arg1, %cst) <{axis = 0 : i64}> : (tensor<4xf16>, tensor<4xf16>) -> tensor<2x4xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2,z=2|*CPU"}> : (tensor<2x4xf16>) -> tensor<2x4xf16>
    return %1 : tensor<2x4xf16>
  }
}
// -----
// Pack/20
module attributes {
  recorded.inputs = [dense<[[[3, -3, 8, 1], [8, -3, 4, 6], [-5, -4, 4, 0], [8, -9, -7, 6]]]> : tensor<1x4x4xi16>, dense<[[[-7, 1, 8, 7], [-7, 8, 8, 7], [5, 5, 3, -3], [1, 4, 6, 2]]]> : tensor<1x4x4xi16>],
  recorded.outputs = [dense<[[[[3, -3, 8, 1], [8, -3, 4, 6], [-5, -4, 4, 0], [8, -9, -7, 6]], [[-7, 1, 8, 7], [-7, 8, 8, 7], [5, 5, 3, -3], [1, 4, 6, 2]]]]> : tensor<1x2x4x4xi16>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x4xi16> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}, %arg2: tensor<1x4x4xi16> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> tensor<1x2x4x4xi16> {
    %0 = "tf.Pack"(%arg1, %arg2) <{axis = 1 : i64}> : (tensor<1x4x4xi16>, tensor<1x4x4xi16>) -> tensor<1x2x4x4xi16>
    return %0 : tensor<1x2x4x4xi16>
  }
}
// -----
// Pack/4
module attributes {
  recorded.inputs = [dense<[[[[1, 3]], [[8, 5]]]]> : tensor<1x2x1x2xui32>, dense<[[[[5, 9]], [[5, 6]]]]> : tensor<1x2x1x2xui32>, dense<[[[[6, 10]], [[10, 2]]]]> : tensor<1x2x1x2xui32>, dense<[[[[7, 9]], [[3, 10]]]]> : tensor<1x2x1x2xui32>],
  recorded.outputs = [dense<[[[[[1, 3], [5, 9], [6, 10], [7, 9]]], [[[8, 5], [5, 6], [10, 2], [3, 10]]]]]> : tensor<1x2x1x4x2xui32>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x1x2xui32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg2: tensor<1x2x1x2xui32> {tf._layout = "sharding_specs:y,unsharded,unsharded,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg3: tensor<1x2x1x2xui32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg4: tensor<1x2x1x2xui32> {tf._layout = "sharding_specs:y,x,unsharded,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> tensor<1x2x1x4x2xui32> {
    %0 = "tf.Pack"(%arg1, %arg2, %arg3, %arg4) <{axis = -2 : i64}> : (tensor<1x2x1x2xui32>, tensor<1x2x1x2xui32>, tensor<1x2x1x2xui32>, tensor<1x2x1x2xui32>) -> tensor<1x2x1x4x2xui32>
    return %0 : tensor<1x2x1x4x2xui32>
  }
}
