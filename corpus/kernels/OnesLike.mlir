// OnesLike/0
module attributes {
  recorded.inputs = [dense<"0x803E"> : tensor<f16>],
  recorded.outputs = [dense<"0x003C"> : tensor<f16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<f16> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.OnesLike"(%arg1) : (tensor<f16>) -> tensor<f16>
    return %0 : tensor<f16>
  }
}
// -----
// OnesLike/14
module attributes {
  recorded.inputs = [dense<"0x0000003F0000C03E0000003E0000E03F0000B03F0000203F"> : tensor<3x2xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F0000803F0000803F0000803F"> : tensor<3x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<3x2xf32> {
    %0 = "tf.OnesLike"(%arg1) : (tensor<3x2xf32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
}
// -----
// OnesLike/16
module attributes {
  recorded.inputs = [dense<[0, -3, -8, -6, 6, -2]> : tensor<6xi64>],
  recorded.outputs = [dense<[1, 1, 1, 1, 1, 1]> : tensor<6xi64>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi64> {tf._layout = "sharding_specs:y, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<6xi64> {
    %0 = "tf.OnesLike"(%arg1) : (tensor<6xi64>) -> tensor<6xi64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=3|*TPU"}> : (tensor<6xi64>) -> tensor<6xi64>
    return %1 : tensor<6xi64>
  }
}
// -----
// OnesLike/19
module attributes {
  recorded.inputs = [dense<"0x0000B0BF0000B0BF00000080000000000000F03F0000E0BF"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F0000803F0000803F0000803F"> : tensor<6xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<6xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.OnesLike"(%arg1) : (tensor<6xf32>) -> tensor<6xf32>
    return %0 : tensor<6xf32>
  }
}
