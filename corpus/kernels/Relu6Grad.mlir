// Relu6Grad/1
module attributes {
  recorded.inputs = [dense<[[2, -5]]> : tensor<1x2xi16>, dense<[[-1, 3]]> : tensor<1x2xi16>],
  recorded.outputs = [dense<[[0, -5]]> : tensor<1x2xi16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xi16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1x2xi16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1x2xi16> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Relu6Grad"(%arg1, %arg2) : (tensor<1x2xi16>, tensor<1x2xi16>) -> tensor<1x2xi16>
    return %0 : tensor<1x2xi16>
  }
}
// -----
// Relu6Grad/20
module attributes {
  recorded.inputs = [dense<[[[4], [2]], [[2], [7]], [[8], [9]], [[5], [5]]]> : tensor<4x2x1xui64>, dense<[[[2], [5]], [[10], [4]], [[8], [4]], [[5], [9]]]> : tensor<4x2x1xui64>],
  recorded.outputs = [dense<[[[4], [2]], [[0], [7]], [[0], [9]], [[5], [0]]]> : tensor<4x2x1xui64>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x1xui64> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<4x2x1xui64> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<4x2x1xui64> {
    %0 = "tf.Relu6Grad"(%arg1, %arg2) : (tensor<4x2x1xui64>, tensor<4x2x1xui64>) -> tensor<4x2x1xui64>
    return %0 : tensor<4x2x1xui64>
  }
}
// -----
// Relu6Grad/4
module attributes {
  recorded.inputs = [dense<"0x00000000000000000000C03E000080BF0000C0BE0000E03F000000400000903F0000B0BF000000800000B0BF000000BE00000080000000800000C0BF00000000"> : tensor<1x4x2x2xf32>, dense<"0x0000E0BF000000400000B0BF00000080000000800000F0BF000000000000203F0000403F000000BE0000C0BF0000D0BF0000C03F000080BE00000000000000BF"> : tensor<1x4x2x2xf32>],
  recorded.outputs = [dense<"0x000000000000000000000000000000800000008000000000000000000000903F0000B0BF00000080000000800000008000000080000000800000008000000000"> : tensor<1x4x2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x2x2xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1x4x2x2xf32> {tf._layout = "sharding_specs:unsharded,y,x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x4x2x2xf32> {
    %0 = "tf.Relu6Grad"(%arg1, %arg2) : (tensor<1x4x2x2xf32>, tensor<1x4x2x2xf32>) -> tensor<1x4x2x2xf32>
    return %0 : tensor<1x4x2x2xf32>
  }
}
// -----
// Relu6Grad/14
module attributes {
  recorded.inputs = [dense<[[[[-85, -73], [-55, -9], [9, 98], [68, 56], [95, -40], [-99, -62]], [[11, 45], [16, 98], [-41, -89], [38, 62], [25, 57], [-38, 94]], [[19, -15], [-57, 56], [-36, 44], [33, 43], [73, 44], [-21, -67]], [[-65, 18], [-94, 45], [-85, 90], [-48, -48], [-85, -54], [-81, -96]]]]> : tensor<1x4x6x2xi32>, dense<[[[[88, 34], [-67, -86], [14, 56], [82, 6], [-11, -32], [100, 95]], [[16, -94], [11, -53], [74, -35], [-93, 53], [-65, 36], [-85, -27]], [[-83, -3], [-83, 1], [14, -80], [-42, 9], [-16, 92], [-84, 21]], [[-93, 16], [-61, -57], [-33, 22], [-83, -55], [12, -24], [84, 57]]]]> : tensor<1x4x6x2xi32>],
  recorded.outputs = [dense<[[[[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 56], [0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]]]> : tensor<1x4x6x2xi32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x6x2xi32> {tf._layout = "sharding_specs:unsharded,x,y,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<1x4x6x2xi32> {tf._layout = "sharding_specs:unsharded,x,y,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<1x4x6x2xi32> {
    %0 = "tf.Relu6Grad"(%arg1, %arg2) : (tensor<1x4x6x2xi32>, tensor<1x4x6x2xi32>) -> tensor<1x4x6x2xi32>
    return %0 : tensor<1x4x6x2xi32>
  }
}
