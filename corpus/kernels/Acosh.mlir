// Acosh/23
module attributes {
  recorded.inputs = [dense<"0x1040E03FE03F1040E03FE03FE03FE03F"> : tensor<4x2xbf16>],
  recorded.outputs = [dense<"0xBA3F943F943FBA3F943F943F943F943F"> : tensor<4x2xbf16>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xbf16> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<4x2xbf16> {
    %0 = "tf.Acosh"(%arg1) : (tensor<4x2xbf16>) -> tensor<4x2xbf16>
    return %0 : tensor<4x2xbf16>
  }
}
// -----
// Acosh/21
module attributes {
  recorded.inputs = [dense<"0x000040400000184000005040000018400000F03F000020400000C03F00000040"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x990402409CBA2F3F0E350540D65E253FA696EB3F0289733FE3ADCF3F5EDB763F"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xcomplex<f32>> {
    %0 = "tf.Acosh"(%arg1) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %0 : tensor<4xcomplex<f32>>
  }
}
// -----
// Acosh/18
module attributes {
  recorded.inputs = [dense<"0x0000B03F00000840000030400000D03F0000E03F000010400000E03F00003040000040400000C03F000028400000084000000840000028400000104000004040"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x0B4D573F1872B13FE8BFD53FB08A883FE653943F6DACB93FE653943FE8BFD53FB3A1E13F6661763F7C55CF3F1872B13F1872B13F7C55CF3F6DACB93FB3A1E13F"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4x4xf32> {
    %0 = "tf.Acosh"(%arg1) : (tensor<4x4xf32>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
// -----
// Acosh/10
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000F03F0000D03F00005040000040400000C03F0000B03F0000C03F000030400000F03F0000504000002840000018400000C03F0000C03F0000D03F000000400000B03F0000504000004840000000400000B03F0000B03F000028400000B03F0000C03F000028400000304000001040000020400000C03F0000C03F"> : tensor<4x8xf32>],
  recorded.outputs = [dense<"0x6661763F0BEC9E3FB08A883F8F72EC3FB3A1E13F6661763F0B4D573F6661763FE8BFD53F0BEC9E3F8F72EC3F7C55CF3FA159C13F6661763F6661763FB08A883F1492A83F0B4D573F8F72EC3FFE28E73F1492A83F0B4D573F0B4D573F7C55CF3F0B4D573F6661763F7C55CF3FE8BFD53F6DACB93FE18CC83F6661763F6661763F"> : tensor<4x8xf32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x8xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<4x8xf32> {
    %0 = "tf.Acosh"(%arg1) : (tensor<4x8xf32>) -> tensor<4x8xf32>
    return %0 : tensor<4x8xf32>
  }
}
