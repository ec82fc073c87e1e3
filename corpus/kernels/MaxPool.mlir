// MaxPool/20
module attributes {
  recorded.inputs = [dense<"0xEA9BF73F98413FBF9894C23F0E54F4BE57C8C1BF79DAF8BFE37B9ABF6456AABE6785DFBFE3D1F63F6BDDDB3F187A983FF521BEBF3843503F08F4BCBF765E98BFE79DB43EF1232A3FD9E144BFC705CA3E"> : tensor<5x4x1x1xf32>],
  recorded.outputs = [dense<"0xEA9BF73FEA9BF73F9894C23F9894C23F57C8C1BFE37B9ABF6456AABE6456AABEE3D1F63FE3D1F63FE3D1F63F6BDDDB3F3843503F3843503F3843503F765E98BFF1232A3FF1232A3FF1232A3FC705CA3E"> : tensor<5x4x1x1xf32>],
  tf._default_mesh = "|x=1,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x4x1x1xf32> {tf._layout = "sharding_specs:x,y,unsharded,unsharded, mesh:|x=1,y=4|*TPU", tf._mesh = "|x=1,y=4|*TPU"}) -> (tensor<5x4x1x1xf32> {tf._default_layout = "sharding_specs:unsharded,y,unsharded,unsharded, mesh:|x=1,y=4|*TPU"}) {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<5x4x1x1xf32>) -> tensor<5x4x1x1xf32>
    return %0 : tensor<5x4x1x1xf32>
  }
}
// -----
// MaxPool/0
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000C03F0000003F0000003E0000E03F000000400000003F000000400000403F0000D03F0000F03F0000003F0000003F0000403F0000203F000000400000F03F0000C03E000000400000B03F0000403F0000603F0000F03F0000603F0000E03F0000203F0000C03E0000E03F0000003F0000A03F0000A03F0000C03F0000803F0000003E0000803E0000D03F0000203F0000F03F0000A03F0000B03F0000D03F0000C03E0000403F0000803E0000803E0000003E0000403F0000403F0000403F0000903F0000803F0000403F000000400000803F0000C03F0000903F0000003F000000400000903F0000003F0000003E0000803E0000003F0000C03E"> : tensor<2x4x2x4xf32>],
  recorded.outputs = [dense<"0x0000E03F000000400000003F000000400000F03F0000A03F000000400000E03F0000803F0000F03F0000A03F0000D03F00000040000000400000C03F0000903F"> : tensor<2x2x1x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x2x4xf32> {tf._layout = "sharding_specs:unsharded,y,x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x2x1x4xf32> {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", explicit_paddings = [0, 0, 1, 0, 0, 0, 0, 0], ksize = [1, 2, 2, 1], padding = "EXPLICIT", strides = [1, 3, 2, 1]}> : (tensor<2x4x2x4xf32>) -> tensor<2x2x1x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded,unsharded,x, mesh:|x=2,y=2|*CPU"}> : (tensor<2x2x1x4xf32>) -> tensor<2x2x1x4xf32>
    return %1 : tensor<2x2x1x4xf32>
  }
}
// -----
// MaxPool/5
module attributes {
  recorded.inputs = [dense<"0x0040603F00BFC03F003F20BFB03F20BF203F00C000BFC0BF40BF0080A0BF0080003FC03FA0BFC0BEC03F0080F0BF90BF803F00BFC0BEF03F90BF40BF0000C0BE20BF00BF00C0F03F80BEC03E803E0000E03FC03F60BF403FF03F803EC0BE90BFB0BF80BE003E0000008000BF0080C0BE803E60BF90BF0080803F403F00C00080008080BF0080903F00800000603F203F0000D0BF008090BFA03F403F403F0080803F40BFA03FF03FB0BF00BE00C0008040BFF0BF0000A0BFC0BEF03F60BF90BFB03F0040A0BF003E00BEE03F003E90BF00BFD0BF00800080A03FF0BFF03F0080203FF03F0080B03F004040BF803F008000BEC0BF00C0C0BE00C0803FC0BF00BE0080F0BF903F80BE90BF0080203F000000BEB0BF0000903F003E803F003F0000"> : tensor<1x12x1x12xbf16>],
  recorded.outputs = [dense<"0x0040603F00BFC03F003F20BFB03F20BF203F00C000BFC0BF40BF0080A0BF0080003FC03FA0BFC0BEC03F0080F0BF90BF803F00BFC0BEF03F90BF40BF0000C0BE20BF00BF00C0F03F80BEC03E803E0000E03FC03F60BF403FF03F803EC0BE90BFB0BF80BE003E0000008000BF0080C0BE803E60BF90BF0080803F403F00C00080008080BF0080903F00800000603F203F0000D0BF008090BFA03F403F403F0080803F40BFA03FF03FB0BF00BE00C0008040BFF0BF0000A0BFC0BEF03F60BF90BFB03F0040A0BF003E00BEE03F003E90BF00BFD0BF00800080A03FF0BFF03F0080203FF03F0080B03F004040BF803F008000BEC0BF00C0C0BE00C0803FC0BF00BE0080F0BF903F80BE90BF0080203F000000BEB0BF0000903F003E803F003F0000"> : tensor<1x12x1x12xbf16>],
  tf._default_mesh = "|x=4,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x12x1x12xbf16> {tf._layout = "sharding_specs:z,x,unsharded,y, mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}) -> (tensor<1x12x1x12xbf16> {tf._default_layout = "sharding_specs:unsharded,y,z,x, mesh:|x=4,y=3,z=1|*CPU"}) {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<1x12x1x12xbf16>) -> tensor<1x12x1x12xbf16>
    return %0 : tensor<1x12x1x12xbf16>
  }
}
// -----
// MaxPool/18
module attributes {
  recorded.inputs = [dense<[[[[-7, -3, -6, -10, -7, -3], [-3, -7, -8, -7, -2, -8], [-8, -4, -9, -9, -3, -8], [-9, -4, -6, -2, -10, -7]], [[-8, -3, -2, -8, -7, -10], [-8, -5, -6, -6, -2, -7], [-4, -9, -10, -3, -5, -4], [-2, -7, -8, -1, -4, -9]], [[-7, -7, -3, -5, -1, -6], [-5, -2, -4, -4, -9, -3], [-7, -5, -3, -4, -10, -9], [-7, -4, -4, -2, -8, -5]], [[-6, -2, -3, -8, -8, -2], [-4, -10, -10, -7, -10, -10], [-10, -3, -9, -8, -4, -1], [-8, -7, -7, -5, -5, -2]], [[-9, -10, -3, -2, -8, -5], [-7, -6, -5, -2, -6, -8], [-4, -6, -9, -5, -4, -9], [-3, -8, -5, -3, -1, -8]], [[-10, -6, -9, -9, -3, -9], [-10, -9, -8, -9, -7, -10], [-4, -4, -10, -4, -10, -10], [-6, -5, -7, -5, -1, -1]]], [[[-8, -6, -6, -3, -8, -8], [-4, -2, -8, -8, -2, -9], [-3, -10, -7, -6, -1, -8], [-7, -5, -3, -1, -1, -2]], [[-6, -6, -9, -6, -8, -2], [-10, -3, -7, -2, -3, -3], [-4, -5, -9, -8, -7, -3], [-8, -7, -9, -1, -7, -4]], [[-4, -7, -9, -2, -6, -2], [-4, -4, -3, -10, -10, -6], [-5, -4, -3, -2, -3, -5], [-7, -3, -2, -4, -7, -6]], [[-2, -8, -6, -7, -8, -8], [-6, -8, -8, -5, -5, -4], [-2, -6, -3, -10, -3, -7], [-6, -2, -2, -4, -5, -5]], [[-4, -6, -5, -3, -10, -7], [-4, -5, -8, -5, -5, -6], [-10, -10, -6, -10, -7, -6], [-2, -9, -2, -6, -5, -2]], [[-4, -2, -2, -5, -3, -3], [-8, -8, -7, -5, -9, -7], [-1, -10, -6, -4, -9, -4], [-7, -1, -4, -8, -9, -5]]]]> : tensor<2x6x4x6xi8>],
  recorded.outputs = [dense<[[[[-3, -3, -6, -7, -2, -3]], [[-5, -2, -3, -4, -1, -3]], [[-4, -6, -3, -2, -4, -5]]], [[[-3, -2, -6, -3, -1, -8]], [[-4, -4, -3, -2, -3, -2]], [[-4, -5, -5, -3, -5, -6]]]]> : tensor<2x3x1x6xi8>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6x4x6xi8> {tf._layout = "sharding_specs:unsharded,unsharded,y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x3x1x6xi8> {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 3, 1], padding = "VALID", strides = [1, 2, 3, 1]}> : (tensor<2x6x4x6xi8>) -> tensor<2x3x1x6xi8>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded,unsharded,y, mesh:|x=2,y=2|*CPU"}> : (tensor<2x3x1x6xi8>) -> tensor<2x3x1x6xi8>
    return %1 : tensor<2x3x1x6xi8>
  }
}
