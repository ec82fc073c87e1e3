// GreaterEqual/16
module attributes {
  recorded.inputs = [dense<"0x000000BE0000A0BF"> : tensor<2xf32>, dense<"0x000080BE"> : tensor<f32>],
  recorded.outputs = [dense<[false, true]> : tensor<2xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2xi1> {
    %0 = "tf.GreaterEqual"(%arg2, %arg1) : (tensor<f32>, tensor<2xf32>) -> tensor<2xi1>
    return %0 : tensor<2xi1>
  }
}
// -----
// GreaterEqual/9
module attributes {
  recorded.inputs = [dense<"0x80BF20BF80BF20BF80BE90BF80BFF0BF"> : tensor<8xbf16>, dense<"0x20BF"> : tensor<bf16>],
  recorded.outputs = [dense<[true, true, true, true, false, true, true, true]> : tensor<8xi1>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xbf16> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<8xi1> {
    %0 = "tf.GreaterEqual"(%arg2, %arg1) : (tensor<bf16>, tensor<8xbf16>) -> tensor<8xi1>
    return %0 : tensor<8xi1>
  }
}
// -----
// GreaterEqual/5
module attributes {
  recorded.inputs = [dense<"0x0000603F0000C03E"> : tensor<2xf32>, dense<"0x0000903F0000003E"> : tensor<2xf32>],
  recorded.outputs = [dense<[true, false]> : tensor<2xi1>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<2xi1> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.GreaterEqual"(%arg2, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    return %0 : tensor<2xi1>
  }
}
// -----
// GreaterEqual/15
module attributes {
  recorded.inputs = [dense<"0x0000003F0000803F0000803F0000003F000000000000803F000000BF000000BF000000BF000080BF000080BF000080BF000000BF000080BF00000080000000BF"> : tensor<4x4xf32>],
  recorded.outputs = [dense<[[false, true, true, false], [false, true, false, false], [false, false, false, false], [false, false, false, false]]> : tensor<4x4xi1>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<4x4xi1> {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<4x4xf32>}> : () -> tensor<4x4xf32>
    %0 = "tf.GreaterEqual"(%arg1, %cst) : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xi1>
    return %0 : tensor<4x4xi1>
  }
}
