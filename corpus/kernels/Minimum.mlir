// Minimum/15
module attributes {
  recorded.inputs = [dense<"0x603FC03E003FC03E803EB03F"> : tensor<6xbf16>, dense<"0xC03EC03EA03F203F903F0040"> : tensor<6xbf16>],
  recorded.outputs = [dense<"0xC03EC03E003FC03E803EB03F"> : tensor<6xbf16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xbf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<6xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<6xbf16> {
    %0 = "tf.Minimum"(%arg1, %arg2) : (tensor<6xbf16>, tensor<6xbf16>) -> tensor<6xbf16>
    return %0 : tensor<6xbf16>
  }
}
// -----
// Minimum/10
module attributes {
  recorded.inputs = [dense<"0x000020BF0000E03F000000400000A0BF"> : tensor<4xf32>, dense<"0x0000A03F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x000020BF0000A03F0000A03F0000A0BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Minimum"(%arg1, %arg2) : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// Minimum/3
module attributes {
  recorded.inputs = [dense<"0x0000E03F000000C00000803E0000E0BF000000BE0000D03F0000803E"> : tensor<1x7xf32>, dense<"0x0000D0BF0000D0BF0000203F000000BE000000C00000C03F0000B0BF"> : tensor<1x7xf32>],
  recorded.outputs = [dense<"0x0000D0BF000000C00000803E0000E0BF000000C00000C03F0000B0BF"> : tensor<1x7xf32>],
  tf._default_mesh = "|x=2,y=3,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x7xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3,z=2|*TPU", tf._mesh = "|x=2,y=3,z=2|*TPU"}, %arg2: tensor<1x7xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3,z=2|*TPU", tf._mesh = "|x=2,y=3,z=2|*TPU"}) -> tensor<1x7xf32> {
    %0 = "tf.Minimum"(%arg2, %arg1) : (tensor<1x7xf32>, tensor<1x7xf32>) -> tensor<1x7xf32>
    return %0 : tensor<1x7xf32>
  }
}
// -----
// Minimum/13
module attributes {
  recorded.inputs = [dense<"0x003FD0BF00BF0080003F0080F0BFC03E008090BF0040A03F"> : tensor<6x1x2xbf16>, dense<"0x00000000A03F008080BEE03F0080903F60BFB03FC03F003F"> : tensor<6x1x2xbf16>],
  recorded.outputs = [dense<"0x0000D0BF00BF008080BE0080F0BFC03E60BF90BFC03F003F"> : tensor<6x1x2xbf16>],
  tf._default_mesh = "|x=2,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x2xbf16> {tf._layout = "sharding_specs:x,y,z, mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}, %arg2: tensor<6x1x2xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,z, mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}) -> (tensor<6x1x2xbf16> {tf._default_layout = "sharding_specs:x,unsharded,z, mesh:|x=2,y=1,z=2|*CPU"}) {
    %0 = "tf.Minimum"(%arg2, %arg1) : (tensor<6x1x2xbf16>, tensor<6x1x2xbf16>) -> tensor<6x1x2xbf16>
    return %0 : tensor<6x1x2xbf16>
  }
}
