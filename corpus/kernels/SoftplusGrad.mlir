// SoftplusGrad/2
module attributes {
  recorded.inputs = [dense<"0x0000803F0000A03F"> : tensor<2xf32>, dense<"0x0000C03F0000003F"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x8F4C513FDE2F473F"> : tensor<2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.SoftplusGrad"(%arg1, %arg2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// SoftplusGrad/11
module attributes {
  recorded.inputs = [dense<"0x00C0"> : tensor<bf16>, dense<"0x00BF"> : tensor<bf16>],
  recorded.outputs = [dense<"0x41BF"> : tensor<bf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<bf16> {
    %0 = "tf.SoftplusGrad"(%arg1, %arg2) : (tensor<bf16>, tensor<bf16>) -> tensor<bf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<bf16>) -> tensor<bf16>
    return %1 : tensor<bf16>
  }
}
// -----
// SoftplusGrad/7
module attributes {
  recorded.inputs = [dense<"0x0000903F"> : tensor<1xf32>, dense<"0x0000E0BF"> : tensor<1xf32>],
  recorded.outputs = [dense<"0xE58C2A3E"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1xf32> {
    %0 = "tf.SoftplusGrad"(%arg1, %arg2) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// SoftplusGrad/12
module attributes {
  recorded.inputs = [dense<"0x000000800000003F00000000000080BF000000000000003F000000000000803F00000080"> : tensor<9xf32>, dense<"0x000080BF0000003F000000800000803F000000BF0000803F000000000000003F000080BF"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x000000807F599F3E00000000A8263BBF00000000A826BB3E000000007F591F3F00000080"> : tensor<9xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<9xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<9xf32> {
    %0 = "tf.SoftplusGrad"(%arg1, %arg2) : (tensor<9xf32>, tensor<9xf32>) -> tensor<9xf32>
    return %0 : tensor<9xf32>
  }
}
