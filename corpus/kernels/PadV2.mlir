// PadV2/17
module attributes {
  recorded.inputs = [dense<"0x00000000000060BF0000000000000080000000800000A0BF"> : tensor<6xf32>, dense<"0x0000B03F"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000000000060BF0000000000000080000000800000A0BF"> : tensor<6xf32>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> tensor<6xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1x2xi64>}> : () -> tensor<1x2xi64>
    %0 = "tf.PadV2"(%arg1, %cst, %arg2) : (tensor<6xf32>, tensor<1x2xi64>, tensor<f32>) -> tensor<6xf32>
    return %0 : tensor<6xf32>
  }
}
// -----
// PadV2/16
module attributes {
  recorded.inputs = [dense<[[-7, -2, -5, -5, -5, -2, -5, -3], [-10, -9, -1, -2, -8, -3, -5, -3], [-3, -4, -8, -5, -8, -7, -5, -8], [-6, -5, -3, -3, -2, -5, -4, -3]]> : tensor<4x8xi16>, dense<-10> : tensor<i16>],
  recorded.outputs = [dense<[[-10, -7, -2, -5, -5, -5, -2, -5, -3, -10], [-10, -10, -9, -1, -2, -8, -3, -5, -3, -10], [-10, -3, -4, -8, -5, -8, -7, -5, -8, -10], [-10, -6, -5, -3, -3, -2, -5, -4, -3, -10]]> : tensor<4x10xi16>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x8xi16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<i16> {tf._layout = "sharding_specs: mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> tensor<4x10xi16> {
    %cst = "tf.Const"() <{value = dense<[[0, 0], [1, 1]]> : tensor<2x2xi64>}> : () -> tensor<2x2xi64>
    %0 = "tf.PadV2"(%arg1, %cst, %arg2) : (tensor<4x8xi16>, tensor<2x2xi64>, tensor<i16>) -> tensor<4x10xi16>
    return %0 : tensor<4x10xi16>
  }
}
// -----
// PadV2/8
module attributes {
  recorded.inputs = [dense<"0x0000803F0000803F0000803F00000000000000000000803F0000803F0000003F000080BF000000BF00000080000080BF000080BF000000BF000080BF0000003F"> : tensor<4x4xf32>, dense<"0x000080BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x000080BF000080BF000080BF000080BF000080BF000080BF000080BF000080BF0000803F0000803F0000803F00000000000000000000803F0000803F0000003F000080BF000000BF00000080000080BF000080BF000000BF000080BF0000003F000080BF000080BF000080BF000080BF"> : tensor<7x4xf32>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> tensor<7x4xf32> {
    %cst = "tf.Const"() <{value = dense<[[2, 1], [0, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.PadV2"(%arg1, %cst, %arg2) : (tensor<4x4xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<7x4xf32>
    return %0 : tensor<7x4xf32>
  }
}
// -----
// PadV2/1
module attributes {
  recorded.inputs = [dense<"0x000080BF0000000000000000000000BF000000BF0000803F000080BF00000000000000BF0000008000000080000000BF000080BF0000803F000000800000003F"> : tensor<4x4xf32>, dense<"0x0000803F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F000080BF0000000000000000000000BF0000803F0000803F0000803F000000BF0000803F000080BF000000000000803F0000803F0000803F000000BF0000008000000080000000BF0000803F0000803F0000803F000080BF0000803F000000800000003F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"> : tensor<7x7xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<7x7xf32> {
    %cst = "tf.Const"() <{value = dense<[[1, 2], [3, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %0 = "tf.PadV2"(%arg1, %cst, %arg2) : (tensor<4x4xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<7x7xf32>
    return %0 : tensor<7x7xf32>
  }
}
