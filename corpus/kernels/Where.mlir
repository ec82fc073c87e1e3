// Where/2
module attributes {
  recorded.inputs = [dense<"0x000080BF0000003F"> : tensor<2xf32>],
  recorded.outputs = [dense<[[0], [1]]> : tensor<2x1xi64>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<?x1xi64> {
    %0 = "tf.Where"(%arg1) : (tensor<2xf32>) -> tensor<?x1xi64>
    return %0 : tensor<?x1xi64>
  }
}
// -----
// Where/12
module attributes {
  recorded.inputs = [dense<[true, true]> : tensor<2xi1>],
  recorded.outputs = [dense<[[0], [1]]> : tensor<2x1xi64>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi1> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> tensor<?x1xi64> {
    %0 = "tf.Where"(%arg1) : (tensor<2xi1>) -> tensor<?x1xi64>
    return %0 : tensor<?x1xi64>
  }
}
// -----
// Where/9
module attributes {
  recorded.inputs = [dense<[[[0, 0, 0], [0, 1, 1], [1, 0, 1]]]> : tensor<1x3x3xui8>],
  recorded.outputs = [dense<[[0, 1, 1], [0, 1, 2], [0, 2, 0], [0, 2, 2]]> : tensor<4x3xi64>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x3xui8> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<?x3xi64> {
    %0 = "tf.Where"(%arg1) : (tensor<1x3x3xui8>) -> tensor<?x3xi64>
    return %0 : tensor<?x3xi64>
  }
}
// -----
// Where/14
module attributes {
  recorded.inputs = [dense<"0x0000000000001840000000000000144000000000000022C00000000000002C40000000000000144000000000000010400000000000002E400000000000002840"> : tensor<2x4xf64>],
  recorded.outputs = [dense<[[0, 0], [0, 1], [0, 2], [0, 3], [1, 0], [1, 1], [1, 2], [1, 3]]> : tensor<8x2xi64>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<?x2xi64> {
    %0 = "tf.Where"(%arg1) : (tensor<2x4xf64>) -> tensor<?x2xi64>
    return %0 : tensor<?x2xi64>
  }
}
