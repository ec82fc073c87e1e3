// Less/7
module attributes {
  recorded.inputs = [dense<"0x1CA3C3BF2E6F663F143EF53E674C4BBE"> : tensor<4xf32>, dense<"0xE98244BFA84BBE3E856C9D3FD928DCBF"> : tensor<4xf32>],
  recorded.outputs = [dense<[true, false, true, false]> : tensor<4xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xi1> {
    %0 = "tf.Less"(%arg1, %arg2) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    return %0 : tensor<4xi1>
  }
}
// -----
// Less/6
module attributes {
  recorded.inputs = [dense<"0x0000F0BF0000E03F000000BF00000080"> : tensor<1x4xf32>, dense<"0x0000903F0000403F000040BF00000080"> : tensor<1x4xf32>],
  recorded.outputs = [dense<[[false, true, true, false]]> : tensor<1x4xi1>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<1x4xi1> {
    %0 = "tf.Less"(%arg2, %arg1) : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xi1>
    return %0 : tensor<1x4xi1>
  }
}
// -----
// Less/20
module attributes {
  recorded.inputs = [dense<"0x00000040"> : tensor<1x1x1xf32>, dense<"0x00000000000000BE"> : tensor<2x1x1xf32>],
  recorded.outputs = [dense<[[[false]], [[false]]]> : tensor<2x1x1xi1>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<2x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<2x1x1xi1> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*CPU"}) {
    %0 = "tf.Less"(%arg1, %arg2) : (tensor<1x1x1xf32>, tensor<2x1x1xf32>) -> tensor<2x1x1xi1>
    return %0 : tensor<2x1x1xi1>
  }
}
// -----
// Less/10
module attributes {
  recorded.inputs = [dense<"0x0000D0BF0000C03F0000F03F000080BF000000BE000000BE0000003E0000B0BF"> : tensor<8xf32>, dense<"0x000000BF0000803F000000BF0000C03E0000403F000060BF000000BE000090BF"> : tensor<1x8xf32>],
  recorded.outputs = [dense<[[false, true, true, false, false, true, true, false]]> : tensor<1x8xi1>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<1x8xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> (tensor<1x8xi1> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=4|*CPU"}) {
    %0 = "tf.Less"(%arg2, %arg1) : (tensor<1x8xf32>, tensor<8xf32>) -> tensor<1x8xi1>
    return %0 : tensor<1x8xi1>
  }
}
