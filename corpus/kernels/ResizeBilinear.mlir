// ResizeBilinear/13
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000003E0000203F0000F03F000000BE0000F03F"> : tensor<2x3x1x1xf32>],
  recorded.outputs = [dense<"0x0000E03F0000E03F0000F03F0000F03F"> : tensor<2x1x2x1xf32>],
  tf._default_mesh = "|x=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}) -> tensor<2x1x2x1xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeBilinear"(%arg1, %cst) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x3x1x1xf32>, tensor<2xi32>) -> tensor<2x1x2x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=1|*TPU"}> : (tensor<2x1x2x1xf32>) -> tensor<2x1x2x1xf32>
    return %1 : tensor<2x1x2x1xf32>
  }
}
// -----
// ResizeBilinear/1
module attributes {
  recorded.inputs = [dense<"0x0000D0BF0000A0BF000080BE0000F0BF000080BF0000C0BE0000C0BE000000BE0000A0BF000090BF000080BE000020BF0000C0BF0000D0BF000020BF000020BF000000C0000020BF0000D0BF000000BE0000C0BF000060BF000000BE000080BE000040BF000040BF000000BF0000B0BF0000C0BF000000BF0000E0BF000000BF"> : tensor<2x4x4x1xf32>],
  recorded.outputs = [dense<"0x0000D0BF0000A0BF000080BE0000F0BF000080BF0000C0BE0000C0BE000000BE0000A0BF000090BF000080BE000020BF0000C0BF0000D0BF000020BF000020BF000000C0000020BF0000D0BF000000BE0000C0BF000060BF000000BE000080BE000040BF000040BF000000BF0000B0BF0000C0BF000000BF0000E0BF000000BF"> : tensor<2x4x4x1xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x4x1xf32> {tf._layout = "sharding_specs:z,unsharded,x,unsharded, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<2x4x4x1xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeBilinear"(%arg1, %cst) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x4x4x1xf32>, tensor<2xi32>) -> tensor<2x4x4x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded,z,unsharded, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<2x4x4x1xf32>) -> tensor<2x4x4x1xf32>
    return %1 : tensor<2x4x4x1xf32>
  }
}
// -----
// ResizeBilinear/20
module attributes {
  recorded.inputs = [dense<"0xD0BF20BFC0BEB0BFD0BF0040F0BFC0BFF03F603FC0BE60BF003F0040C0BE803E"> : tensor<2x1x4x2xbf16>],
  recorded.outputs = [dense<"0x0000D0BF000020BF0000C0BE0000B0BF0000D0BF000000400000F0BF0000C0BF0000D0BF000020BF0000C0BE0000B0BF0000D0BF000000400000F0BF0000C0BF0000D0BF000020BF0000C0BE0000B0BF0000D0BF000000400000F0BF0000C0BF0000D0BF000020BF0000C0BE0000B0BF0000D0BF000000400000F0BF0000C0BF0000F03F0000603F0000C0BE000060BF0000003F000000400000C0BE0000803E0000F03F0000603F0000C0BE000060BF0000003F000000400000C0BE0000803E0000F03F0000603F0000C0BE000060BF0000003F000000400000C0BE0000803E0000F03F0000603F0000C0BE000060BF0000003F000000400000C0BE0000803E"> : tensor<2x4x4x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x4x2xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x4x4x2xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeBilinear"(%arg1, %cst) <{align_corners = true, half_pixel_centers = false}> : (tensor<2x1x4x2xbf16>, tensor<2xi32>) -> tensor<2x4x4x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2|*CPU"}> : (tensor<2x4x4x2xf32>) -> tensor<2x4x4x2xf32>
    return %1 : tensor<2x4x4x2xf32>
  }
}
// -----
// ResizeBilinear/0
module attributes {
  recorded.inputs = [dense<"0x0080803F80BF00BF00BF803F00BF80BF003F0000003F00BF00BF003F000080BF803F803F008080BF80BF008000BF00BF003F803F803F00BF80BF00BF00BF80BF003F803F80BF80BF003F803F80BF003F00BF803F80BF00BF80BF803F003F80BF80BF003F803F80BF803F803F000080BF00800000803F80BF00000000003F0080003F00800000000000BF003F00BF0000003F008000BF003F80BF803F803F803F003F00BF80BF00BF00BF803F80BF00BF003F00BF80BF80BF00BF00800080803F00BF008000BF803F000000BF00BF0000003F00BF80BF003F0080003F008080BF000080BF00000080003F0080803F000080BF803F80BF0080803F008080BF003F003F003F00BF80BF803F003F803F0080003F0000803F0000003F803F000080BF"> : tensor<4x3x3x4xbf16>],
  recorded.outputs = [dense<"0x000000000000803F000080BF000000BF000000BF0000803F000000BF000080BF0000003F000000000000003F000000BF0000003F0000803F000080BF0000003F000000BF0000803F000080BF000000BF000080BF0000803F0000003F000080BF0000003F00000000000000BF0000003F000080BF0000803F0000803F0000803F0000003F000000BF000080BF000000BF000000000000003F00000000000080BF00000000000080BF00000000000000000000003F000000000000803F00000000"> : tensor<4x1x3x4xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3x3x4xbf16> {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<4x1x3x4xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,x,y, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ResizeBilinear"(%arg1, %cst) <{align_corners = false, half_pixel_centers = false}> : (tensor<4x3x3x4xbf16>, tensor<2xi32>) -> tensor<4x1x3x4xf32>
    return %0 : tensor<4x1x3x4xf32>
  }
}
