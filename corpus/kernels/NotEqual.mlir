// NotEqual/12
module attributes {
  recorded.inputs = [dense<[8, 6, 6, 10]> : tensor<4xui16>, dense<[8, 10, 10, 8]> : tensor<4xui16>],
  recorded.outputs = [dense<[false, true, true, true]> : tensor<4xi1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui16> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xui16> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xi1> {
    %0 = "tf.NotEqual"(%arg2, %arg1) <{incompatible_shape_error = true}> : (tensor<4xui16>, tensor<4xui16>) -> tensor<4xi1>
    return %0 : tensor<4xi1>
  }
}
// -----
// NotEqual/13
module attributes {
  recorded.inputs = [dense<[8, 3, 7, 10]> : tensor<4xi64>, dense<[3, 6, 9, 10]> : tensor<4xi64>],
  recorded.outputs = [dense<[true, true, true, false]> : tensor<4xi1>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<4xi64> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<4xi1> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=4|*CPU"}) {
    %0 = "tf.NotEqual"(%arg1, %arg2) <{incompatible_shape_error = false}> : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi1>
    return %0 : tensor<4xi1>
  }
}
// -----
// NotEqual/15
module attributes {
  recorded.inputs = [dense<"0x000020BF0000C0BF0000D0BF000040BF"> : tensor<1x2xcomplex<f32>>, dense<"0x000000BE000020BF0000C0BF000000BE"> : tensor<1x2xcomplex<f32>>],
  recorded.outputs = [dense<[[true, true]]> : tensor<1x2xi1>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xcomplex<f32>> {tf._layout = "sharding_specs:x,y, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg2: tensor<1x2xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> (tensor<1x2xi1> {tf._default_layout = "sharding_specs:y,x, mesh:|x=1,y=1|*CPU"}) {
    %0 = "tf.NotEqual"(%arg1, %arg2) <{incompatible_shape_error = true}> : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<1x2xi1>
    return %0 : tensor<1x2xi1>
  }
}
// -----
// NotEqual/19
module attributes {
  recorded.inputs = [dense<"0xBEE9B2BFC2974F3EC810B8BE056F4EBEFBF7A63F0720E4BF40B1A9BF"> : tensor<7x1xf32>, dense<"0x6B1D23BD1D5459BFC73B08BE0BDDCBBF2439E23F375FB4BF0DA3D3BD"> : tensor<7x1xf32>],
  recorded.outputs = [dense<[[true], [true], [true], [true], [true], [true], [true]]> : tensor<7x1xi1>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x1xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg2: tensor<7x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> tensor<7x1xi1> {
    %0 = "tf.NotEqual"(%arg1, %arg2) <{incompatible_shape_error = false}> : (tensor<7x1xf32>, tensor<7x1xf32>) -> tensor<7x1xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*TPU"}> : (tensor<7x1xi1>) -> tensor<7x1xi1>
    return %1 : tensor<7x1xi1>
  }
}
