// StopGradient/23
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000003F"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0x0000C03F0000003F"> : tensor<complex<f32>>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<complex<f32>> {
    %0 = "tf.StopGradient"(%arg1) : (tensor<complex<f32>>) -> tensor<complex<f32>>
    return %0 : tensor<complex<f32>>
  }
}
// -----
// StopGradient/7
module attributes {
  recorded.inputs = [dense<[[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [0, 1, 1], [1, 1, 0]]> : tensor<6x3xui64>],
  recorded.outputs = [dense<[[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [0, 1, 1], [1, 1, 0]]> : tensor<6x3xui64>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x3xui64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<6x3xui64> {
    %0 = "tf.StopGradient"(%arg1) : (tensor<6x3xui64>) -> tensor<6x3xui64>
    return %0 : tensor<6x3xui64>
  }
}
// -----
// StopGradient/11
module attributes {
  recorded.inputs = [dense<"0x000000000000C03F000000000000E83F000000000000D03F000000000000E03F000000000000F83F000000000000F83F"> : tensor<3x2x1xf64>],
  recorded.outputs = [dense<"0x000000000000C03F000000000000E83F000000000000D03F000000000000E03F000000000000F83F000000000000F83F"> : tensor<3x2x1xf64>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x1xf64> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> tensor<3x2x1xf64> {
    %0 = "tf.StopGradient"(%arg1) : (tensor<3x2x1xf64>) -> tensor<3x2x1xf64>
    return %0 : tensor<3x2x1xf64>
  }
}
// -----
// StopGradient/5
module attributes {
  recorded.inputs = [dense<[[10, 29, 78, 33], [4, 12, 61, 91], [66, 86, 64, 34], [68, 31, 44, 74], [6, 51, 86, 10], [71, 27, 69, 90]]> : tensor<6x4xui64>],
  recorded.outputs = [dense<[[10, 29, 78, 33], [4, 12, 61, 91], [66, 86, 64, 34], [68, 31, 44, 74], [6, 51, 86, 10], [71, 27, 69, 90]]> : tensor<6x4xui64>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xui64> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<6x4xui64> {
    %0 = "tf.StopGradient"(%arg1) : (tensor<6x4xui64>) -> tensor<6x4xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x, mesh:|x=2,y=3|*TPU"}> : (tensor<6x4xui64>) -> tensor<6x4xui64>
    return %1 : tensor<6x4xui64>
  }
}
