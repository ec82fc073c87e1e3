// Shape/2
module attributes {
  recorded.inputs = [dense<"0x0000008000000000000080BF000080BF0000803F000000BF"> : tensor<6xf32>],
  recorded.outputs = [dense<[6]> : tensor<1xi64>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<1xi64> {
    %0 = "tf.Shape"(%arg1) : (tensor<6xf32>) -> tensor<1xi64>
    return %0 : tensor<1xi64>
  }
}
// -----
// Shape/7
module attributes {
  recorded.inputs = [dense<"0x000080410000A0C0000040410000A0400000A040000080BF00006041000030C10000E0400000804100003041000040C1"> : tensor<4x3xf32>],
  recorded.outputs = [dense<[4, 3]> : tensor<2xi32>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3xf32> {tf._layout = "sharding_specs:y,z, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) -> tensor<2xi32> {
    %0 = "tf.Shape"(%arg1) : (tensor<4x3xf32>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
// -----
// Shape/9
module attributes {
  recorded.inputs = [dense<[[[1, 0, 0, -1], [0, 1, 0, -1], [-1, 0, 1, 0], [0, 1, 0, 1]], [[0, 0, 0, 0], [-1, 0, 0, -1], [0, -1, 1, 1], [0, -1, 1, -1]]]> : tensor<2x4x4xi64>],
  recorded.outputs = [dense<[2, 4, 4]> : tensor<3xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x4xi64> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<3xi32> {
    %0 = "tf.Shape"(%arg1) : (tensor<2x4x4xi64>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
}
// -----
// Shape/5
module attributes {
  recorded.inputs = [dense<"0x0CBF153FB0BF2F3F85BFDF3FB2BFAA3FCE3FBC3F7B3E48BF"> : tensor<2x1x2x3xbf16>],
  recorded.outputs = [dense<[2, 1, 2, 3]> : tensor<4xi32>],
  tf._default_mesh = "|x=4,y=3,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x2x3xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,z, mesh:|x=4,y=3,z=1|*TPU", tf._mesh = "|x=4,y=3,z=1|*TPU"}) -> (tensor<4xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=3,z=1|*TPU"}) {
    %0 = "tf.Shape"(%arg1) : (tensor<2x1x2x3xbf16>) -> tensor<4xi32>
    return %0 : tensor<4xi32>
  }
}
