// Angle/6
module attributes {
  recorded.inputs = [dense<"0x0000003E0000203F"> : tensor<1x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x99CBAF3F"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=1,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f32>> {tf._layout = "sharding_specs:x,z, mesh:|x=1,y=4,z=1|*CPU", tf._mesh = "|x=1,y=4,z=1|*CPU"}) -> tensor<1x1xf32> {
    %0 = "tf.Angle"(%arg1) : (tensor<1x1xcomplex<f32>>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
// -----
// Angle/8
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000F0BF000090BF0000D03F0000A0BF0000603F0000B03F0000203F"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0xDB0F49BF2C490B40B8F92140EC6EDA3E"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Angle"(%arg1) : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// Angle/21
module attributes {
  recorded.inputs = [dense<"0x000040C0000060C1000060C100001041000060C1000080C1000050410000E04000003041000050C1000000400000C040000010C10000C040000060C100002041"> : tensor<2x4xcomplex<f32>>],
  recorded.outputs = [dense<"0xF614E4BF107F24403D8912C0E3E5FC3E99585EBFBBE09F3F056E2340B05D2140"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xcomplex<f32>> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2x4xf32> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Angle"(%arg1) : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
}
// -----
// Angle/18
module attributes {
  recorded.inputs = [dense<"0x0000D0BF0000003F000000800000203F000000000000003E000000800000E03F0000D0BF000000BE000000C0000060BF000060BF0000C03E0000203F000000000000A03F000000000000A03F0000C0BE000020BF0000003F0000C0BE0000C0BE000020BF0000D03F000000BF000000C0000060BF0000403F000000800000F0BF"> : tensor<1x4x4xcomplex<f32>>],
  recorded.outputs = [dense<"0x3FF53540DB0FC93FDB0FC93FDB0FC93F062644C0ECAA2EC01B262F400000000000000000D43995BEE6E01D40E4CB16C0680FF83F506BE8BFB9B51B40DB0FC9BF"> : tensor<1x4x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4x4xf32> {
    %0 = "tf.Angle"(%arg1) : (tensor<1x4x4xcomplex<f32>>) -> tensor<1x4x4xf32>
    return %0 : tensor<1x4x4xf32>
  }
}
