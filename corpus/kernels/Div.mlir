// Div/15
module attributes {
  recorded.inputs = [dense<"0x000080BE000000400000000000000000"> : tensor<4x1xf32>, dense<"0x00000080000060BF00000080000000BF"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0x0000807F254912C00000C0FF00000080"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<4x1xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<4x1xf32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU"}) {
    %0 = "tf.Div"(%arg1, %arg2) : (tensor<4x1xf32>, tensor<4x1xf32>) -> tensor<4x1xf32>
    return %0 : tensor<4x1xf32>
  }
}
// -----
// Div/16
module attributes {
  recorded.inputs = [dense<"0x90FB9E3E"> : tensor<1x1xf32>, dense<"0xD0F3B6BFA97B59BF4950C9BF"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x9C573D3EFA96903E02712E3E"> : tensor<1x3xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<3xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x3xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}) {
    %0 = "tf.Abs"(%arg2) : (tensor<3xf32>) -> tensor<3xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
    %2 = "tf.Div"(%arg1, %1) : (tensor<1x1xf32>, tensor<3xf32>) -> tensor<1x3xf32>
    return %2 : tensor<1x3xf32>
  }
}
// -----
// Div/22
module attributes {
  recorded.inputs = [dense<"0x000000000000A03F0000003F000060BF0000E03F000020BF0000603F0000903F0000003F00000000000000BF000080BE"> : tensor<3x4x1xf32>, dense<"0x000000000000A03F000000BF0000C0BE000000800000C03F"> : tensor<3x1x2xf32>],
  recorded.outputs = [dense<"0x0000C0FF0000807F000000000000803F0000000000002040000000806EDBB6BF254992BEB76D5BBECDCC4C3F9A99193F254912BFB76DDBBE398EE3BEABAAAABE00000080000040400000C0FF0000807F00000000000040C0000000000000C0C0"> : tensor<3x4x2xf32>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4x1xf32> {tf._layout = "sharding_specs:y,z,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<3x1x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,z, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<3x4x2xf32> {tf._default_layout = "sharding_specs:y,z,x, mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.Div"(%arg2, %arg1) : (tensor<3x1x2xf32>, tensor<3x4x1xf32>) -> tensor<3x4x2xf32>
    return %0 : tensor<3x4x2xf32>
  }
}
// -----
// Div/5
module attributes {
  recorded.inputs = [dense<"0x000080BE0000003E000080BF0000A0BF0000E0BF0000B03F0000003E0000203F0000C03E000080BE0000803E0000003F0000C03F0000E03F0000C0BF000000C00000003E000060BF0000803E0000E03F0000403F0000C03E0000803F0000F03F0000B0BF000000BE0000803F0000C0BF000090BF000020BF000000BE0000C0BF000020BF0000803F000090BF000080BE"> : tensor<4x9xf32>, dense<"0x0000E03F"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x0000E0C0000060410000E0BF3333B3BF000080BFBAE8A23F0000604133333340555595400000E0C00000E040000060405555953F0000803F555595BF000060BF00006041000000C00000E0400000803F55551540555595400000E03FEFEE6E3FBAE8A2BF000060C10000E03F555595BF721CC7BF333333C0000060C1555595BF333333C00000E03F721CC7BF0000E0C0"> : tensor<4x9xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x9xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<4x9xf32> {
    %0 = "tf.Div"(%arg2, %arg1) : (tensor<1x1xf32>, tensor<4x9xf32>) -> tensor<4x9xf32>
    return %0 : tensor<4x9xf32>
  }
}
