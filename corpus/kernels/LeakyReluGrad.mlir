// LeakyReluGrad/14
module attributes {
  recorded.inputs = [dense<"0x0000403F0000F03F0000803E00000040"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000403F0000F03F000000BE000080BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[4.000000e+00, 3.000000e+00, 0.000000e+00, -1.000000e+00]> : tensor<4xf32>}> : () -> tensor<4xf32>
    %0 = "tf.LeakyReluGrad"(%arg1, %cst) <{alpha = -5.000000e-01 : f32}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// LeakyReluGrad/19
module attributes {
  recorded.inputs = [dense<"0x00000000000080BF0000E0BF00000080"> : tensor<4xf32>, dense<"0x0000D0BF0000F03F0000E03F00000000"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x00000000000080BF0000E0BF00000080"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.LeakyReluGrad"(%arg1, %arg2) <{alpha = 2.500000e-01 : f32}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=4,y=3|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// LeakyReluGrad/10
module attributes {
  recorded.inputs = [dense<"0x000080BF0000003F0000003F000080BF"> : tensor<4x1xf32>, dense<"0x000000BF0000803F000000BF000080BF"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0xCDCC4CBE0000003FCDCCCC3DCDCC4CBE"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x1xf32> {
    %0 = "tf.LeakyReluGrad"(%arg1, %arg2) <{alpha = 2.000000e-01 : f32}> : (tensor<4x1xf32>, tensor<4x1xf32>) -> tensor<4x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x1xf32>) -> tensor<4x1xf32>
    return %1 : tensor<4x1xf32>
  }
}
// -----
// LeakyReluGrad/21
module attributes {
  recorded.inputs = [dense<"0x0036003D803F003B00390039803C803E0030003800340036003E003A0040003E"> : tensor<4x4xf16>, dense<"0x0040003F003E003E003C00360030003F0034803D003F0030003E003E003D003F"> : tensor<4x4xf16>],
  recorded.outputs = [dense<"0x0036003D803F003B00390039803C803E0030003800340036003E003A0040003E"> : tensor<4x4xf16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf16> {tf._layout = "sharding_specs:x,y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<4x4xf16> {tf._layout = "sharding_specs:x,y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<4x4xf16> {
    %0 = "tf.LeakyReluGrad"(%arg1, %arg2) <{alpha = 0.000000e+00 : f32}> : (tensor<4x4xf16>, tensor<4x4xf16>) -> tensor<4x4xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x, mesh:|x=4,y=2|*CPU"}> : (tensor<4x4xf16>) -> tensor<4x4xf16>
    return %1 : tensor<4x4xf16>
  }
}
