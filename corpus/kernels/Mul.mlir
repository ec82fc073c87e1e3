// Mul/10
module attributes {
  recorded.inputs = [dense<[10, 8, 3, 6, 3, 2]> : tensor<6xi64>, dense<[1, 7, 6, 4, 6, 2]> : tensor<6xi64>],
  recorded.outputs = [dense<[10, 56, 18, 24, 18, 4]> : tensor<6xi64>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi64> {tf._layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<6xi64> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<6xi64> {
    %0 = "tf.Mul"(%arg2, %arg1) : (tensor<6xi64>, tensor<6xi64>) -> tensor<6xi64>
    return %0 : tensor<6xi64>
  }
}
// -----
// Mul/23
module attributes {
  recorded.inputs = [dense<[8, 4, 6, 5, 7, 6]> : tensor<6xui16>, dense<[9, 9, 2, 3, 2, 10]> : tensor<6xui16>],
  recorded.outputs = [dense<[72, 36, 12, 15, 14, 60]> : tensor<6xui16>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xui16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}, %arg2: tensor<6xui16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<6xui16> {
    %0 = "tf.Mul"(%arg1, %arg2) : (tensor<6xui16>, tensor<6xui16>) -> tensor<6xui16>
    return %0 : tensor<6xui16>
  }
}
// -----
// Mul/17
module attributes {
  recorded.inputs = [dense<[4, 8, 8, 3]> : tensor<4xui32>, dense<[10, 5, 6, 10]> : tensor<4xui32>],
  recorded.outputs = [dense<[40, 40, 48, 30]> : tensor<4xui32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<4xui32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4xui32> {
    %0 = "tf.Mul"(%arg2, %arg1) : (tensor<4xui32>, tensor<4xui32>) -> tensor<4xui32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=4|*CPU"}> : (tensor<4xui32>) -> tensor<4xui32>
    return %1 : tensor<4xui32>
  }
}
// -----
// Mul/14
module attributes {
  recorded.inputs = [dense<"0x000000BF0000F0BF000020BF0000D0BF"> : tensor<1x1x4x1xf32>, dense<"0x000090BF000040BF0000C0BF0000D0BF"> : tensor<1x1x4x1xf32>],
  recorded.outputs = [dense<"0x0000103F0000B43F0000703F00002940"> : tensor<1x1x4x1xf32>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,z,unsharded, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}, %arg2: tensor<1x1x4x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,z,unsharded, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> tensor<1x1x4x1xf32> {
    %0 = "tf.Mul"(%arg1, %arg2) : (tensor<1x1x4x1xf32>, tensor<1x1x4x1xf32>) -> tensor<1x1x4x1xf32>
    return %0 : tensor<1x1x4x1xf32>
  }
}
