// Max/16
module attributes {
  recorded.inputs = [dense<[[-4, 2, 2, -9], [-6, 7, 6, 8], [-9, 5, 1, 9]]> : tensor<3x4xi16>],
  recorded.outputs = [dense<[2, 8, 9]> : tensor<3xi16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4xi16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<3xi16> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Max"(%arg1, %cst) <{keep_dims = false}> : (tensor<3x4xi16>, tensor<i32>) -> tensor<3xi16>
    return %0 : tensor<3xi16>
  }
}
// -----
// Max/7
module attributes {
  recorded.inputs = [dense<"0x000000BF0000A0BF000080BE000080BE0000C0BE0000C0BE0000C0BE0000D0BF"> : tensor<4x2x1xf32>],
  recorded.outputs = [dense<"0x000080BE"> : tensor<f32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x1xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<[0, 2, -2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.Max"(%arg1, %cst) <{keep_dims = false}> : (tensor<4x2x1xf32>, tensor<3xi32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Max/8
module attributes {
  recorded.inputs = [dense<"0x003900BC003F0030003800B4008000BE00C0003480BF00B900800080803F003F003B00B9003B00C000B0004000B800BF803D80BF00B6"> : tensor<9x1x3xf16>],
  recorded.outputs = [dense<"0x0040"> : tensor<f16>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x1x3xf16> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<f16> {
    %cst = "tf.Const"() <{value = dense<[1, 0, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.Max"(%arg1, %cst) <{keep_dims = false}> : (tensor<9x1x3xf16>, tensor<3xi32>) -> tensor<f16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=3|*CPU"}> : (tensor<f16>) -> tensor<f16>
    return %1 : tensor<f16>
  }
}
// -----
// Max/3
module attributes {
  recorded.inputs = [dense<[[[3, 1, 2, 4, 5, 9], [5, 9, 10, 4, 6, 8], [2, 10, 10, 2, 5, 10], [7, 5, 3, 2, 5, 6], [8, 6, 6, 4, 9, 1], [8, 10, 2, 9, 6, 3]], [[2, 1, 6, 1, 9, 10], [10, 9, 7, 4, 2, 2], [4, 2, 5, 6, 5, 2], [3, 3, 10, 6, 4, 7], [10, 4, 9, 9, 3, 9], [3, 4, 5, 8, 8, 8]], [[8, 6, 9, 2, 9, 4], [8, 6, 8, 5, 6, 3], [4, 3, 7, 2, 6, 6], [2, 9, 3, 5, 2, 5], [3, 1, 9, 4, 8, 9], [6, 3, 8, 6, 2, 4]]]> : tensor<3x6x6xui16>],
  recorded.outputs = [dense<[[[10], [10], [10], [10], [10], [10]]]> : tensor<1x6x1xui16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x6x6xui16> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<1x6x1xui16> {tf._default_layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[-1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Max"(%arg1, %cst) <{keep_dims = true}> : (tensor<3x6x6xui16>, tensor<2xi32>) -> tensor<1x6x1xui16>
    return %0 : tensor<1x6x1xui16>
  }
}
