// RightShift/2
module attributes {
  recorded.inputs = [dense<[2, -3, -4, -9]> : tensor<4xi64>, dense<[1, 4, 0, 7]> : tensor<4xi64>],
  recorded.outputs = [dense<[1, -1, -4, -1]> : tensor<4xi64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi64> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<4xi64> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<4xi64> {
    %0 = "tf.RightShift"(%arg1, %arg2) : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
    return %0 : tensor<4xi64>
  }
}
// -----
// RightShift/6
module attributes {
  recorded.inputs = [dense<[[8, 9, 8, 9], [4, 5, 4, 3]]> : tensor<2x4xui32>, dense<[[6, 2, 1, 4], [0, 0, 3, 0]]> : tensor<2x4xui32>],
  recorded.outputs = [dense<[[0, 2, 4, 0], [4, 5, 0, 3]]> : tensor<2x4xui32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xui32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2x4xui32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x4xui32> {
    %0 = "tf.RightShift"(%arg1, %arg2) : (tensor<2x4xui32>, tensor<2x4xui32>) -> tensor<2x4xui32>
    return %0 : tensor<2x4xui32>
  }
}
// -----
// RightShift/19
module attributes {
  recorded.inputs = [dense<3> : tensor<i32>, dense<[84, -93, -61, 96]> : tensor<4xi32>],
  recorded.outputs = [dense<[10, -12, -8, 12]> : tensor<4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xi32> {
    %0 = "tf.RightShift"(%arg2, %arg1) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}> : (tensor<4xi32>) -> tensor<4xi32>
    return %1 : tensor<4xi32>
  }
}
// -----
// RightShift/9
module attributes {
  recorded.inputs = [dense<[3, -1, -4, 7, 9, -5, 1, -1]> : tensor<8xi16>, dense<[7]> : tensor<1xi16>],
  recorded.outputs = [dense<[0, -1, -1, 0, 0, -1, 0, -1]> : tensor<8xi16>],
  tf._default_mesh = "|x=2,y=2,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xi16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=4|*CPU", tf._mesh = "|x=2,y=2,z=4|*CPU"}, %arg2: tensor<1xi16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=4|*CPU", tf._mesh = "|x=2,y=2,z=4|*CPU"}) -> (tensor<8xi16> {tf._default_layout = "sharding_specs:z, mesh:|x=2,y=2,z=4|*CPU"}) {
    %0 = "tf.RightShift"(%arg1, %arg2) : (tensor<8xi16>, tensor<1xi16>) -> tensor<8xi16>
    return %0 : tensor<8xi16>
  }
}
