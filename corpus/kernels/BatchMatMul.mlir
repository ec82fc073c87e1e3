// BatchMatMul/19
module attributes {
  recorded.inputs = [dense<"0x000080C100001041000080BF0000C0C00000E040000080C10000803F00008041"> : tensor<4x2xf32>],
  recorded.outputs = [dense<"0x00000842000010C10000D2C200004040"> : tensor<2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2x2xf32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[-1.000000e+00, 0.000000e+00, 3.000000e+00, -3.000000e+00], [1.000000e+00, 1.000000e+00, 1.000000e+00, 1.000000e+00]]> : tensor<2x4xf32>}> : () -> tensor<2x4xf32>
    %0 = "tf.BatchMatMul"(%arg1, %cst) <{adj_x = true, adj_y = true}> : (tensor<4x2xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
// -----
// BatchMatMul/7
module attributes {
  recorded.inputs = [dense<"0x80BF003F003F000080BF0000000000BF"> : tensor<2x4xbf16>],
  recorded.outputs = [dense<"0xC0BF4040803F003F60C0003F004090C0"> : tensor<2x4xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x4xbf16> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[4.000000e+00, 4.000000e+00, 1.000000e+00, -1.000000e+00], [-1.000000e+00, 0.000000e+00, 4.000000e+00, 1.000000e+00], [-2.000000e+00, -1.000000e+00, -1.000000e+00, 0.000000e+00], [3.000000e+00, 3.000000e+00, 4.000000e+00, 3.000000e+00]]> : tensor<4x4xbf16>}> : () -> tensor<4x4xbf16>
    %0 = "tf.BatchMatMul"(%arg1, %cst) <{adj_x = false, adj_y = true}> : (tensor<2x4xbf16>, tensor<4x4xbf16>) -> tensor<2x4xbf16>
    return %0 : tensor<2x4xbf16>
  }
}
// -----
// BatchMatMul/0
module attributes {
  recorded.inputs = [dense<"0x000080BF0000003F000080BF0000803F0000003F00000000000000800000803F000080BF000000BF0000000000000000"> : tensor<1x3x4xf32>, dense<"0x000000BF0000803E000080BE000000BF00000000000000000000003F0000003F000000800000803E00000080000080BE0000803E00000000000080BE000080BE"> : tensor<1x4x4xf32>],
  recorded.outputs = [dense<"0x0000C03E00000000000000BE000080BE000040BF0000003F000080BE000000BE0000C03E00000000000000BE000080BE"> : tensor<1x3x4xf32>],
  tf._default_mesh = "|x=1,y=3,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x4xf32> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=1,y=3,z=4|*CPU", tf._mesh = "|x=1,y=3,z=4|*CPU"}, %arg2: tensor<1x4x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,z, mesh:|x=1,y=3,z=4|*CPU", tf._mesh = "|x=1,y=3,z=4|*CPU"}) -> tensor<1x3x4xf32> {
    %0 = "tf.BatchMatMul"(%arg1, %arg2) <{adj_x = false, adj_y = true}> : (tensor<1x3x4xf32>, tensor<1x4x4xf32>) -> tensor<1x3x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y,z, mesh:|x=1,y=3,z=4|*CPU"}> : (tensor<1x3x4xf32>) -> tensor<1x3x4xf32>
    return %1 : tensor<1x3x4xf32>
  }
}
// -----
// BatchMatMul/22
module attributes {
  recorded.inputs = [dense<"0x00B080BF00BB00BC00B800B600B680BF80BD80BD00B880BD00B900BC00B980BE80BC00C000BA00B480BE00B680BD80BD00BF00BD80BD00BA00BF80BE00B400B600B400C000B800BC80BE00B800BE00BF00B680BF00BA00BE00B600BD00B900C0"> : tensor<6x1x1x4x2xf16>],
  recorded.outputs = [dense<"0x404300BC604820C700C4A0C9C0C4E0CC0041E0C5003B004140C210C900C030C820C600C780C400C6C0C240C280C930C9"> : tensor<6x1x1x2x2xf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x1x4x2xf16> {tf._layout = "sharding_specs:y,unsharded,unsharded,unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<6x1x1x2x2xf16> {
    %cst = "tf.Const"() <{value = dense<[[[[[-3.000000e+00, 0.000000e+00], [-2.000000e+00, 0.000000e+00], [-3.000000e+00, -1.000000e+00], [0.000000e+00, 4.000000e+00]]]], [[[[2.000000e+00, 4.000000e+00], [0.000000e+00, 4.000000e+00], [2.000000e+00, 2.000000e+00], [0.000000e+00, 4.000000e+00]]]], [[[[1.000000e+00, -3.000000e+00], [1.000000e+00, 4.000000e+00], [-1.000000e+00, 3.000000e+00], [-2.000000e+00, 1.000000e+00]]]], [[[[1.000000e+00, 3.000000e+00], [1.000000e+00, -1.000000e+00], [0.000000e+00, 4.000000e+00], [0.000000e+00, -3.000000e+00]]]], [[[[0.000000e+00, 2.000000e+00], [-3.000000e+00, 0.000000e+00], [1.000000e+00, 4.000000e+00], [4.000000e+00, 0.000000e+00]]]], [[[[4.000000e+00, 3.000000e+00], [3.000000e+00, 2.000000e+00], [4.000000e+00, 3.000000e+00], [-3.000000e+00, -1.000000e+00]]]]]> : tensor<6x1x1x4x2xf16>}> : () -> tensor<6x1x1x4x2xf16>
    %0 = "tf.BatchMatMul"(%arg1, %cst) <{adj_x = true, adj_y = false}> : (tensor<6x1x1x4x2xf16>, tensor<6x1x1x4x2xf16>) -> tensor<6x1x1x2x2xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,unsharded, mesh:|x=1,y=2|*CPU"}> : (tensor<6x1x1x2x2xf16>) -> tensor<6x1x1x2x2xf16>
    return %1 : tensor<6x1x1x2x2xf16>
  }
}
