// AddN/13
module attributes {
  recorded.inputs = [dense<"0x08F30FBFE866EE3EDA76B73D"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x08F30FBFE866EE3EDA76B73D"> : tensor<3xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<3xf32> {
    %0 = "tf.AddN"(%arg1) : (tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=3|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// AddN/4
module attributes {
  recorded.inputs = [dense<"0xB0BF80BE"> : tensor<2xbf16>, dense<"0xB0BFB0BF"> : tensor<2xbf16>],
  recorded.outputs = [dense<"0x30C0D0BF"> : tensor<2xbf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xbf16> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2xbf16> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2xbf16> {
    %0 = "tf.AddN"(%arg1, %arg2) : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
    return %0 : tensor<2xbf16>
  }
}
// -----
// AddN/2
module attributes {
  recorded.inputs = [dense<"0x0000003E000020BF0000803E0000C03E000080BF000000C00000803E0000A0BF0000C0BF000080BF0000F03F0000C0BE"> : tensor<2x6x1xf32>, dense<"0x0000403F000000BE0000F0BF000020BF0000003F0000B03F0000F0BF0000603F0000E03F000080BE000080BF0000D0BF"> : tensor<2x6x1xf32>],
  recorded.outputs = [dense<"0x0000603F000040BF0000D0BF000080BE000000BF000020BF0000D0BF0000C0BE0000803E0000A0BF0000603F000000C0"> : tensor<2x6x1xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6x1xf32> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<2x6x1xf32> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<2x6x1xf32> {
    %0 = "tf.AddN"(%arg1, %arg2) : (tensor<2x6x1xf32>, tensor<2x6x1xf32>) -> tensor<2x6x1xf32>
    return %0 : tensor<2x6x1xf32>
  }
}
// -----
// AddN/20
module attributes {
  recorded.inputs = [dense<[[[10, 10, 1, 2, 8, 6], [3, 5, 4, 2, 7, 5]], [[6, 8, 7, 2, 7, 10], [8, 2, 10, 9, 7, 9]], [[6, 9, 10, 8, 5, 9], [5, 9, 5, 10, 7, 5]], [[3, 7, 3, 8, 4, 8], [6, 2, 1, 3, 9, 8]], [[4, 3, 9, 2, 3, 4], [8, 4, 7, 8, 9, 2]], [[5, 6, 4, 6, 10, 2], [8, 4, 2, 10, 9, 10]]]> : tensor<6x2x6xui64>],
  recorded.outputs = [dense<[[[10, 10, 1, 2, 8, 6], [3, 5, 4, 2, 7, 5]], [[6, 8, 7, 2, 7, 10], [8, 2, 10, 9, 7, 9]], [[6, 9, 10, 8, 5, 9], [5, 9, 5, 10, 7, 5]], [[3, 7, 3, 8, 4, 8], [6, 2, 1, 3, 9, 8]], [[4, 3, 9, 2, 3, 4], [8, 4, 7, 8, 9, 2]], [[5, 6, 4, 6, 10, 2], [8, 4, 2, 10, 9, 10]]]> : tensor<6x2x6xui64>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2x6xui64> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<6x2x6xui64> {
    %0 = "tf.AddN"(%arg1) : (tensor<6x2x6xui64>) -> tensor<6x2x6xui64>
    return %0 : tensor<6x2x6xui64>
  }
}
