// BroadcastTo/23
module attributes {
  recorded.inputs = [dense<"0x0000A03F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000A03F0000A03F0000A03F0000A03F0000A03F0000A03F0000A03F0000A03F"> : tensor<1x4x2xf32>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> tensor<1x4x2xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 4, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.BroadcastTo"(%arg1, %cst) : (tensor<f32>, tensor<3xi32>) -> tensor<1x4x2xf32>
    return %0 : tensor<1x4x2xf32>
  }
}
// -----
// BroadcastTo/1
module attributes {
  recorded.inputs = [dense<"0x000060BF"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x000060BF000060BF000060BF000060BF000060BF000060BF"> : tensor<6xf32>],
  tf._default_mesh = "|x=2,y=2,z=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=3|*TPU", tf._mesh = "|x=2,y=2,z=3|*TPU"}) -> tensor<6xf32> {
    %cst = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.BroadcastTo"(%arg1, %cst) : (tensor<1xf32>, tensor<1xi32>) -> tensor<6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=2,z=3|*TPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    return %1 : tensor<6xf32>
  }
}
// -----
// BroadcastTo/18
module attributes {
  recorded.inputs = [dense<1> : tensor<ui16>],
  recorded.outputs = [dense<[[1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]]> : tensor<4x6xui16>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<ui16> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<4x6xui16> {
    %cst = "tf.Const"() <{value = dense<[4, 6]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.BroadcastTo"(%arg1, %cst) : (tensor<ui16>, tensor<2xi64>) -> tensor<4x6xui16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*TPU"}> : (tensor<4x6xui16>) -> tensor<4x6xui16>
    return %1 : tensor<4x6xui16>
  }
}
// -----
// BroadcastTo/22
module attributes {
  recorded.inputs = [dense<"0x000080BE000090BF000000C0000000BE0000A0BF0000E0BF0000A0BF000040BF0000E0BF000000BF0000A0BF000080BF000000BE000000C0000080BF0000C0BE"> : tensor<1x4x4xf32>],
  recorded.outputs = [dense<"0x000080BE000090BF000000C0000000BE0000A0BF0000E0BF0000A0BF000040BF0000E0BF000000BF0000A0BF000080BF000000BE000000C0000080BF0000C0BE"> : tensor<1x4x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4x4xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 4, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.BroadcastTo"(%arg1, %cst) : (tensor<1x4x4xf32>, tensor<3xi32>) -> tensor<1x4x4xf32>
    return %0 : tensor<1x4x4xf32>
  }
}
