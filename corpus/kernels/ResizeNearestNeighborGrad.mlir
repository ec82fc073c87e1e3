// ResizeNearestNeighborGrad/8
module attributes {
  recorded.inputs = [dense<[[[[-6]], [[5]], [[5]], [[4]]]]> : tensor<1x4x1x1xi32>],
  recorded.outputs = [dense<[[[[-6], [0], [0], [0], [0], [0]], [[10], [0], [0], [0], [0], [0]], [[4], [0], [0], [0], [0], [0]]]]> : tensor<1x3x6x1xi32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x1x1xi32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1x3x6x1xi32> {
    %cst = "tf.Const"() <{value = dense<[3, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeNearestNeighborGrad"(%arg1, %cst) <{align_corners = true, half_pixel_centers = false}> : (tensor<1x4x1x1xi32>, tensor<2xi32>) -> tensor<1x3x6x1xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<1x3x6x1xi32>) -> tensor<1x3x6x1xi32>
    return %1 : tensor<1x3x6x1xi32>
  }
}
// -----
// ResizeNearestNeighborGrad/5
module attributes {
  recorded.inputs = [dense<"0x803F003F003F80BF003F00BF803F003F008080BF00BF80BF000080BF0080803F000000BF003F00000000803F80BF000000800000803F00BF003F000080BF00BF00000000803F008080BF0080000080BF803F008080BF803F003F80BF003F80BF00BF003F00BF0080803F00BF803F003F803F0080003F00BF003F80BF003F00BF"> : tensor<2x4x4x2xbf16>],
  recorded.outputs = [dense<"0x803F00BF000000C0003FC0BF803FC03F000000BFC03F00BF003F803F00C000BF803F00000000803F00BF80BF003F00C0003F003F000000BFC03FC0BFC03F0000"> : tensor<2x2x4x2xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x4x2xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x2x4x2xbf16> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeNearestNeighborGrad"(%arg1, %cst) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x4x4x2xbf16>, tensor<2xi32>) -> tensor<2x2x4x2xbf16>
    return %0 : tensor<2x2x4x2xbf16>
  }
}
// -----
// ResizeNearestNeighborGrad/7
module attributes {
  recorded.inputs = [dense<"0x000060BF0000A0BF0000D03F0000E03F0000000000000080000080BE000040BF000000400000000000000000000080BE000080BF0000D0BF0000C03F0000803F000080BE0000603F000000000000003E0000D0BF0000A03F000060BF000000800000B03F000000BF0000F03F0000003E0000B0BF000000000000C0BF0000903F"> : tensor<4x2x4x1xf32>],
  recorded.outputs = [dense<"0x000060BF0000A0BF0000D03F0000E03F000000000000000000000000000000000000000000000000000080BE000040BF00000000000000000000000000000000000000400000000000000000000080BE00000000000000000000000000000000000080BF0000D0BF0000C03F0000803F00000000000000000000000000000000000080BE0000603F000000000000003E000000000000000000000000000000000000D0BF0000A03F000060BF00000000000000000000000000000000000000000000B03F000000BF0000F03F0000003E000000000000000000000000000000000000B0BF000000000000C0BF0000903F00000000000000000000000000000000"> : tensor<4x4x4x1xf32>],
  tf._default_mesh = "|x=1,y=2,z=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x4x1xf32> {tf._layout = "sharding_specs:unsharded,x,y,unsharded, mesh:|x=1,y=2,z=4|*TPU", tf._mesh = "|x=1,y=2,z=4|*TPU"}) -> (tensor<4x4x4x1xf32> {tf._default_layout = "sharding_specs:x,unsharded,y,unsharded, mesh:|x=1,y=2,z=4|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeNearestNeighborGrad"(%arg1, %cst) <{align_corners = false, half_pixel_centers = false}> : (tensor<4x2x4x1xf32>, tensor<2xi32>) -> tensor<4x4x4x1xf32>
    return %0 : tensor<4x4x4x1xf32>
  }
}
// -----
// ResizeNearestNeighborGrad/20
module attributes {
  recorded.inputs = [dense<[[[[6], [10], [8], [4], [9], [5]], [[1], [7], [6], [7], [9], [1]]], [[[10], [8], [3], [7], [3], [4]], [[8], [1], [9], [9], [2], [6]]], [[[9], [5], [7], [3], [4], [4]], [[3], [3], [7], [3], [2], [7]]], [[[8], [9], [2], [7], [9], [8]], [[9], [3], [7], [10], [4], [2]]], [[[4], [8], [5], [3], [10], [7]], [[2], [3], [6], [6], [3], [8]]], [[[6], [2], [6], [4], [4], [5]], [[5], [4], [2], [6], [5], [3]]], [[[6], [6], [6], [2], [8], [10]], [[6], [9], [1], [7], [9], [5]]], [[[1], [5], [8], [3], [10], [10]], [[8], [2], [10], [10], [8], [4]]], [[[4], [3], [6], [10], [5], [5]], [[2], [5], [7], [4], [7], [3]]]]> : tensor<9x2x6x1xui8>],
  recorded.outputs = [dense<[[[[16], [8], [13], [5]], [[8], [6], [16], [1]]], [[[18], [3], [10], [4]], [[9], [9], [11], [6]]], [[[14], [7], [7], [4]], [[6], [7], [5], [7]]], [[[17], [2], [16], [8]], [[12], [7], [14], [2]]], [[[12], [5], [13], [7]], [[5], [6], [9], [8]]], [[[8], [6], [8], [5]], [[9], [2], [11], [3]]], [[[12], [6], [10], [10]], [[15], [1], [16], [5]]], [[[6], [8], [13], [10]], [[10], [10], [18], [4]]], [[[7], [6], [15], [5]], [[7], [7], [11], [3]]]]> : tensor<9x2x4x1xui8>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x2x6x1xui8> {tf._layout = "sharding_specs:unsharded,unsharded,y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<9x2x4x1xui8> {
    %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeNearestNeighborGrad"(%arg1, %cst) <{align_corners = false, half_pixel_centers = false}> : (tensor<9x2x6x1xui8>, tensor<2xi32>) -> tensor<9x2x4x1xui8>
    return %0 : tensor<9x2x4x1xui8>
  }
}
