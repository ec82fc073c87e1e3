// TruncateMod/9
module attributes {
  recorded.inputs = [dense<"0x000080C100006041000080400000E0C00000E0C0000000C10000404000003041000070C1"> : tensor<9xf32>, dense<"0x00006041"> : tensor<f32>],
  recorded.outputs = [dense<"0x00006041000000000000004000000000000000000000C040000000400000404000006041"> : tensor<9xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<9xf32> {
    %0 = "tf.TruncateMod"(%arg2, %arg1) : (tensor<f32>, tensor<9xf32>) -> tensor<9xf32>
    return %0 : tensor<9xf32>
  }
}
// -----
// TruncateMod/8
module attributes {
  recorded.inputs = [dense<"0x0000003F0000F03F0000C03E0000C03F0000A03F00000040"> : tensor<6xf32>, dense<"0x0000203F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000003E0000203F0000803E0000203F0000203F0000203F"> : tensor<6xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<6xf32> {
    %0 = "tf.TruncateMod"(%arg2, %arg1) : (tensor<f32>, tensor<6xf32>) -> tensor<6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=3,y=2,z=2|*CPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    return %1 : tensor<6xf32>
  }
}
// -----
// TruncateMod/7
module attributes {
  recorded.inputs = [dense<[[3, -8, -1, 7], [-6, 5, 0, 9], [5, 6, 5, -6], [5, 3, -8, -1], [5, 0, -4, 9], [-5, 2, -5, 4]]> : tensor<6x4xi32>, dense<4> : tensor<i32>],
  recorded.outputs = [dense<[[1, 4, 0, 4], [4, 4, 0, 4], [4, 4, 4, 4], [4, 1, 4, 0], [4, 0, 1, 4], [4, 1, 4, 4]]> : tensor<6x4xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xi32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<6x4xi32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.BitwiseOr"(%arg1, %cst) : (tensor<6x4xi32>, tensor<i32>) -> tensor<6x4xi32>
    %1 = "tf.TruncateMod"(%arg2, %0) : (tensor<i32>, tensor<6x4xi32>) -> tensor<6x4xi32>
    return %1 : tensor<6x4xi32>
  }
}
// -----
// TruncateMod/3
module attributes {
  recorded.inputs = [dense<[[-1, 9, 3, -8, 9, 2, 9, -4, 3], [5, -5, -3, -4, -9, -6, 4, -7, 6], [9, -3, 1, 4, -9, -3, -3, -6, -4]]> : tensor<3x9xi64>, dense<[[0, -9, -5, 1, -5, 7, 3, -9, -9], [-4, 9, 5, 5, -8, 2, -6, -2, 4], [-3, -5, -2, 1, 9, 9, 2, -1, 5]]> : tensor<3x9xi64>],
  recorded.outputs = [dense<[[0, 0, 3, 0, 4, 2, 0, -4, 3], [2, -5, -3, -4, -2, 0, 4, 0, 1], [0, -3, 0, 0, 0, -3, 0, 0, -4]]> : tensor<3x9xi64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x9xi64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<3x9xi64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<3x9xi64> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.BitwiseOr"(%arg2, %cst) : (tensor<3x9xi64>, tensor<i64>) -> tensor<3x9xi64>
    %1 = "tf.TruncateMod"(%arg1, %0) : (tensor<3x9xi64>, tensor<3x9xi64>) -> tensor<3x9xi64>
    return %1 : tensor<3x9xi64>
  }
}
