// BatchMatMulV2/1
module attributes {
  recorded.inputs = [dense<"0x203F803FE03F803E003F003F903FA03F"> : tensor<8x1xbf16>, dense<"0x903EC03DC0BE80BE00BDD0BEA0BE603E"> : tensor<1x8xbf16>],
  recorded.outputs = [dense<"0x3FBF"> : tensor<1x1xbf16>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x1xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}, %arg2: tensor<1x8xbf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> (tensor<1x1xbf16> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4|*TPU"}) {
    %0 = "tf.BatchMatMulV2"(%arg1, %arg2) <{adj_x = true, adj_y = true}> : (tensor<8x1xbf16>, tensor<1x8xbf16>) -> tensor<1x1xbf16>
    return %0 : tensor<1x1xbf16>
  }
}
// -----
// BatchMatMulV2/14
module attributes {
  recorded.inputs = [dense<"0xAD70F4BFC4EFFDBDA126483E178CFC3F6392F1BFF142463F25B940BE2A95DF3F"> : tensor<1x2x2x2xf32>, dense<"0xFE92E13E95C017BF78C1893E9B567ABFB39054BF3A9FBEBE2586A8BEECB14F3F5C197FBF984B9B3D7CA070BFD6DB86BD"> : tensor<1x2x3x2xf32>],
  recorded.outputs = [dense<"0x749244BF8CFDC8BE29E0D03FD0AE8ABFFF3AF0BF559965BF4AF09F3F103DF83F9889DC3FE952BD3F6CD6A33E42797D3D"> : tensor<1x2x2x3xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2x2xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<1x2x3x2xf32> {tf._layout = "sharding_specs:unsharded,y,x,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1x2x2x3xf32> {
    %0 = "tf.BatchMatMulV2"(%arg1, %arg2) <{adj_x = false, adj_y = true}> : (tensor<1x2x2x2xf32>, tensor<1x2x3x2xf32>) -> tensor<1x2x2x3xf32>
    return %0 : tensor<1x2x2x3xf32>
  }
}
// -----
// BatchMatMulV2/0
module attributes {
  recorded.inputs = [dense<[[[-2, 3, 7], [1, -2, -4], [8, -4, 0]], [[-5, -3, -6], [1, 4, -9], [-2, 2, -1]], [[8, 1, 9], [-8, -2, 6], [-5, -9, 7]], [[-1, 0, -3], [-4, 2, -9], [-2, -1, -8]]]> : tensor<4x3x3xi64>, dense<[[-2, 2, -4, -6, -8, 3], [-3, -9, 2, -7, -8, -5], [3, 5, 9, 4, 6, 6]]> : tensor<3x6xi64>],
  recorded.outputs = [dense<[[[16, 4, 77, 19, 34, 21], [-8, 0, -44, -8, -16, -11], [-4, 52, -40, -20, -32, 44]], [[1, -13, -40, 27, 28, -36], [-41, -79, -77, -70, -94, -71], [-5, -27, 3, -6, -6, -22]], [[8, 52, 51, -19, -18, 73], [40, 32, 82, 86, 116, 22], [58, 106, 65, 121, 154, 72]], [[-7, -17, -23, -6, -10, -21], [-25, -71, -61, -26, -38, -76], [-17, -35, -66, -13, -24, -49]]]> : tensor<4x3x6xi64>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3x3xi64> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<3x6xi64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> (tensor<4x3x6xi64> {tf._default_layout = "sharding_specs:unsharded,x,y, mesh:|x=3,y=3|*CPU"}) {
    %0 = "tf.BatchMatMulV2"(%arg1, %arg2) <{adj_x = false, adj_y = false}> : (tensor<4x3x3xi64>, tensor<3x6xi64>) -> tensor<4x3x6xi64>
    return %0 : tensor<4x3x6xi64>
  }
}
// -----
// BatchMatMulV2/13
module attributes {
  recorded.inputs = [dense<"0x000000C00000F03F00000080000080BF0000B0BF000000000000003E0000D0BF0000C0BE000000800000A0BF000000BF0000008000000080000000400000C0BE"> : tensor<2x4x2xf32>, dense<"0x000000BE000040BE0000603F0000303F0000E0BE0000E0BE000000000000103F000000800000A0BE000010BF00000080000040BF000000800000E0BE00000080000070BF0000703F0000503F0000A0BE0000803D0000C0BE0000403F000080BE"> : tensor<2x2x6xf32>],
  recorded.outputs = [dense<"0x0000803E0000B73F0000E0BF0000FBBF000038BE0000603F00000000000010BF000000000000A03E0000103F000000000000303E0000843E00009ABF000072BF00001A3F00001A3F000080BC000070BF0000E03D0000183F00005C3F000060BD0000903E000000000000283E000000000000B43E0000B4BE0000083F0000203E0000043F0000403E00004C3F000086BF0000000000000000000000000000000000000000000000000000E7BF0000F03D000066BF0000103E00000AC00000FC3F"> : tensor<2x4x6xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<2x2x6xf32> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x4x6xf32> {
    %0 = "tf.BatchMatMulV2"(%arg1, %arg2) <{adj_x = false, adj_y = false}> : (tensor<2x4x2xf32>, tensor<2x2x6xf32>) -> tensor<2x4x6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=3|*CPU"}> : (tensor<2x4x6xf32>) -> tensor<2x4x6xf32>
    return %1 : tensor<2x4x6xf32>
  }
}
