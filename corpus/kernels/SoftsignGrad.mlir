// SoftsignGrad/5
module attributes {
  recorded.inputs = [dense<"0xA0BF"> : tensor<bf16>, dense<"0xB0BF"> : tensor<bf16>],
  recorded.outputs = [dense<"0x64BE"> : tensor<bf16>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<bf16> {tf._default_layout = "sharding_specs: mesh:|x=3|*CPU"}) {
    %0 = "tf.SoftsignGrad"(%arg1, %arg2) : (tensor<bf16>, tensor<bf16>) -> tensor<bf16>
    return %0 : tensor<bf16>
  }
}
// -----
// SoftsignGrad/7
module attributes {
  recorded.inputs = [dense<"0xA0BFF0BF"> : tensor<1x2xbf16>, dense<"0xB0BFE0BF"> : tensor<1x2xbf16>],
  recorded.outputs = [dense<"0x64BE7EBE"> : tensor<1x2xbf16>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xbf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<1x2xbf16> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<1x2xbf16> {
    %0 = "tf.SoftsignGrad"(%arg1, %arg2) : (tensor<1x2xbf16>, tensor<1x2xbf16>) -> tensor<1x2xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x, mesh:|x=2,y=1|*CPU"}> : (tensor<1x2xbf16>) -> tensor<1x2xbf16>
    return %1 : tensor<1x2xbf16>
  }
}
// -----
// SoftsignGrad/1
module attributes {
  recorded.inputs = [dense<"0x0000000000000000000000000000F23F00000000000000800000000000000080000000000000FEBF000000000000F2BF"> : tensor<1x1x6x1xf64>, dense<"0x000000000000E83F0000000000000000000000000000ECBF000000000000E0BF0000000000000000000000000000E0BF"> : tensor<1x1x6x1xf64>],
  recorded.outputs = [dense<"0x0000000000000000000000000000F23F00000000000000800000000000000080000000000000FEBF000000000000E0BF"> : tensor<1x1x6x1xf64>],
  tf._default_mesh = "|x=3,y=2,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x6x1xf64> {tf._layout = "sharding_specs:unsharded,z,y,unsharded, mesh:|x=3,y=2,z=1|*TPU", tf._mesh = "|x=3,y=2,z=1|*TPU"}, %arg2: tensor<1x1x6x1xf64> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=3,y=2,z=1|*TPU", tf._mesh = "|x=3,y=2,z=1|*TPU"}) -> tensor<1x1x6x1xf64> {
    %0 = "tf.SoftsignGrad"(%arg1, %arg2) : (tensor<1x1x6x1xf64>, tensor<1x1x6x1xf64>) -> tensor<1x1x6x1xf64>
    return %0 : tensor<1x1x6x1xf64>
  }
}
// -----
// SoftsignGrad/15
module attributes {
  recorded.inputs = [dense<"0x000000400000C0BF0000F0BF000060BF0000000000000000000000800000003E0000C03F0000C03F0000003E000000000000203F0000E0BF000000800000203F0000003E00000080000000BE0000C03F000060BF000000800000B03F0000D03F000000400000A03F0000C03E000080BF"> : tensor<7x4xf32>, dense<"0x000090BF000000000000F03F0000003F000000000000003F00000080000000800000C0BF000090BF000000000000903F000040BF0000A03F0000F0BF00000080000000800000603F0000B03F0000C0BE0000203F000000BE0000B03F000000000000C03E0000F03F0000000000000000"> : tensor<7x4xf32>],
  recorded.outputs = [dense<"0xA7C4E23E0000C0BF8F4968BE721CC7BE0000000000000000000000800000003E8FC2753E7D13AA3E0000003E00000000C7FA503ED7FCB0BE000000800000203F0000003E00000080488AB5BC811B4B3F24A8A9BE00000080239E793E0000D03FAB67873FB5DB1A3E0000C03E000080BF"> : tensor<7x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<7x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<7x4xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.SoftsignGrad"(%arg1, %arg2) : (tensor<7x4xf32>, tensor<7x4xf32>) -> tensor<7x4xf32>
    return %0 : tensor<7x4xf32>
  }
}
