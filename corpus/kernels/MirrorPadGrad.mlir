// MirrorPadGrad/2
module attributes {
  recorded.inputs = [dense<[7, 10, 10, 10]> : tensor<4xui16>],
  recorded.outputs = [dense<[7, 10, 10, 10]> : tensor<4xui16>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui16> {tf._layout = "sharding_specs:z, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<4xui16> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %0 = "tf.MirrorPadGrad"(%arg1, %cst) <{mode = "REFLECT"}> : (tensor<4xui16>, tensor<1x2xi32>) -> tensor<4xui16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=3,y=2,z=2|*CPU"}> : (tensor<4xui16>) -> tensor<4xui16>
    return %1 : tensor<4xui16>
  }
}
// -----
// MirrorPadGrad/4
module attributes {
  recorded.inputs = [dense<[[-6, 9, 4, 3, 5, 5, -5, 0], [4, -7, 4, 2, 7, -3, 8, 8], [9, -2, 9, 5, 0, 2, -9, 0], [0, 0, 5, 3, 4, -4, 1, 0], [-6, 0, 2, 2, -6, 0, -9, -2], [-6, 7, 4, -8, 4, -4, -7, -3]]> : tensor<6x8xi16>],
  recorded.outputs = [dense<[[-2, 2, 8, 5, 12, 2, 3, 8], [9, -2, 9, 5, 0, 2, -9, 0], [0, 0, 5, 3, 4, -4, 1, 0], [-12, 7, 6, -6, -2, -4, -16, -5]]> : tensor<4x8xi16>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x8xi16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4x8xi16> {
    %cst = "tf.Const"() <{value = dense<[[1, 1], [0, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.MirrorPadGrad"(%arg1, %cst) <{mode = "SYMMETRIC"}> : (tensor<6x8xi16>, tensor<2x2xi32>) -> tensor<4x8xi16>
    return %0 : tensor<4x8xi16>
  }
}
// -----
// MirrorPadGrad/16
module attributes {
  recorded.inputs = [dense<"0x803D00300039803E003F0036003B003C003D803F0034003C0038803E803F003E003D003F0034803E003C003A003000360030803E003900360039003A803E803E803F003B003D003C0039003A0039003C803C803F803F0040003A803C003400400034003E003F003C003A803F"> : tensor<3x2x9xf16>],
  recorded.outputs = [dense<"0x003A40448041003D003D2044C041C0424041803E003F0038803D0042C0418041803DC040404280438040804280408041"> : tensor<3x2x4xf16>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x9xf16> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<3x2x4xf16> {
    %cst = "tf.Const"() <{value = dense<[[0, 0], [0, 0], [2, 3]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %0 = "tf.MirrorPadGrad"(%arg1, %cst) <{mode = "SYMMETRIC"}> : (tensor<3x2x9xf16>, tensor<3x2xi32>) -> tensor<3x2x4xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=3,y=2,z=2|*CPU"}> : (tensor<3x2x4xf16>) -> tensor<3x2x4xf16>
    return %1 : tensor<3x2x4xf16>
  }
}
// -----
// MirrorPadGrad/11
module attributes {
  recorded.inputs = [dense<"0x0000903F0000C03F0000A0BF0000403F000060BF000040BF0000A03F0000C03E0000D0BF000000BE0000603F0000C03E0000003F0000C0BE0000603F000090BF0000003E000080BF0000403F000080BF0000D0BF000090BF0000903F000000BE0000603F000040BF0000803E0000D0BF000020BF000000400000D03F000000BF0000603F0000A03F0000403F0000C0BF0000B03F0000403F000000400000003F0000003F000060BF0000603F000090BF"> : tensor<11x4xf32>],
  recorded.outputs = [dense<"0x000060BF000040BF0000A03F0000C03E000000BF0000B03F0000C0BE0000903F0000003F0000C0BE0000603F000090BF0000003E000080BF0000403F000080BF0000D0BF000090BF0000903F000000BE0000603F000040BF0000803E0000D0BF000020BF000000400000D03F000000BF0000B03F0000C03E0000D03F000028C00000B03F0000403F000000400000003F"> : tensor<9x4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<11x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<9x4xf32> {
    %cst = "tf.Const"() <{value = dense<[[1, 1], [0, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = "tf.MirrorPadGrad"(%arg1, %0) <{mode = "REFLECT"}> : (tensor<11x4xf32>, tensor<2x2xi32>) -> tensor<9x4xf32>
    return %1 : tensor<9x4xf32>
  }
}
