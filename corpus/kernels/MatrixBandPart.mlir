// MatrixBandPart/8
module attributes {
  recorded.inputs = [dense<[[10, 1, 10, 7, 3, 7], [5, 9, 4, 5, 5, 8]]> : tensor<2x6xui8>],
  recorded.outputs = [dense<[[10, 1, 10, 7, 0, 0], [5, 9, 4, 5, 5, 0]]> : tensor<2x6xui8>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xui8> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<2x6xui8> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.MatrixBandPart"(%arg1, %cst, %cst_0) : (tensor<2x6xui8>, tensor<i32>, tensor<i32>) -> tensor<2x6xui8>
    return %0 : tensor<2x6xui8>
  }
}
// -----
// MatrixBandPart/16
module attributes {
  recorded.inputs = [dense<"0x00000080000000800000008000000080000000BF0000003F000080BF000080BF0000003F"> : tensor<1x9xf32>],
  recorded.outputs = [dense<"0x00000080000000800000008000000080000000BF0000003F000080BF000080BF0000003F"> : tensor<1x9xf32>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}) -> (tensor<1x9xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.MatrixBandPart"(%arg1, %cst, %cst_0) : (tensor<1x9xf32>, tensor<i32>, tensor<i32>) -> tensor<1x9xf32>
    return %0 : tensor<1x9xf32>
  }
}
// -----
// MatrixBandPart/21
module attributes {
  recorded.inputs = [dense<"0x0000E0C000003041000080C1000040C0000080C000003041000070C1000010C10000A0400000704100008040000050C1"> : tensor<6x2xf32>, dense<4> : tensor<i64>],
  recorded.outputs = [dense<"0x0000E0C000003041000080C1000040C0000080C000003041000070C1000010C100000000000070410000000000000000"> : tensor<6x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<i64> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6x2xf32> {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ClipByValue"(%arg2, %cst_0, %cst_0) : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<i64>
    %1 = "tf.MatrixBandPart"(%arg1, %cst, %0) : (tensor<6x2xf32>, tensor<i64>, tensor<i64>) -> tensor<6x2xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}> : (tensor<6x2xf32>) -> tensor<6x2xf32>
    return %2 : tensor<6x2xf32>
  }
}
// -----
// MatrixBandPart/22
module attributes {
  recorded.inputs = [dense<"0x0000A03F000000BF0000203F0000D03F0000C0BF000080BE0000B0BF0000B03F0000403F000040BF0000C03E0000F03F0000903F0000E0BF0000C03E0000803E0000E03F000000C00000403F000040BF000060BF0000A0BF0000C0BF0000A03F0000A0BF0000803E0000C03F0000403F0000803F0000003F0000403F0000E0BF0000803E0000C03E0000803E0000B0BF0000A0BF0000603F0000C0BF000090BF000090BF0000B03F0000E0BF000080BE000000400000C0BE000090BF0000B0BF"> : tensor<6x4x2xf32>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<"0x0000A03F000000BF000000000000D03F000000000000000000000000000000000000403F000040BF000000000000F03F000000000000000000000000000000000000E03F000000C000000000000040BF000000000000000000000000000000000000A0BF0000803E000000000000403F000000000000000000000000000000000000803E0000C03E000000000000B0BF00000000000000000000000000000000000090BF0000B03F00000000000080BE00000000000000000000000000000000"> : tensor<6x4x2xf32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4x2xf32> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<6x4x2xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs: mesh:|x=2,y=3|*TPU"}> : (tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.ClipByValue"(%arg2, %cst_0, %cst_0) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.MatrixBandPart"(%arg1, %0, %1) : (tensor<6x4x2xf32>, tensor<i32>, tensor<i32>) -> tensor<6x4x2xf32>
    return %2 : tensor<6x4x2xf32>
  }
}
