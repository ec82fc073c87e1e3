// UnsortedSegmentMax/14
module attributes {
  recorded.inputs = [dense<[[[6, 0, -11, -89], [-91, 85, -64, 41]], [[-13, 68, -65, 66], [15, -33, 10, 38]]]> : tensor<2x2x4xi8>],
  recorded.outputs = [dense<[[6, 0, -11, -89], [-13, 68, -65, 66], [-128, -128, -128, -128], [15, 85, 10, 41]]> : tensor<4x4xi8>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x4xi8> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<4x4xi8> {
    %cst = "tf.Const"() <{value = dense<[[0, 3], [1, 3]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.UnsortedSegmentMax"(%arg1, %cst, %cst_0) : (tensor<2x2x4xi8>, tensor<2x2xi32>, tensor<i64>) -> tensor<4x4xi8>
    return %0 : tensor<4x4xi8>
  }
}
// -----
// UnsortedSegmentMax/6
module attributes {
  recorded.inputs = [dense<[[5], [2], [10], [7], [4], [9], [6], [8], [9]]> : tensor<9x1xi16>, dense<[[7], [1], [8], [5], [6], [6], [9], [9], [7]]> : tensor<9x1xi64>],
  recorded.outputs = [dense<[10, 8, 9, 9]> : tensor<4xi16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x1xi16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<9x1xi64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<4xi16> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<9x1xi64>, tensor<i64>) -> tensor<9x1xi64>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentMax"(%arg1, %0, %cst_0) : (tensor<9x1xi16>, tensor<9x1xi64>, tensor<i32>) -> tensor<4xi16>
    return %1 : tensor<4xi16>
  }
}
// -----
// UnsortedSegmentMax/15
module attributes {
  recorded.inputs = [dense<[[[[2, 8, 1, 5, 8, -2, -3]]], [[[5, -2, -6, 2, -3, 0, 6]]]]> : tensor<2x1x1x7xi32>, dense<[[[-9]], [[-5]]]> : tensor<2x1x1xi32>],
  recorded.outputs = [dense<[[5, 8, 1, 5, 8, 0, 6]]> : tensor<1x7xi32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x7xi32> {tf._layout = "sharding_specs:y,unsharded,unsharded,x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2x1x1xi32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<1x7xi32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<2x1x1xi32>, tensor<i32>) -> tensor<2x1x1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentMax"(%arg1, %0, %cst_0) : (tensor<2x1x1x7xi32>, tensor<2x1x1xi32>, tensor<i32>) -> tensor<1x7xi32>
    return %1 : tensor<1x7xi32>
  }
}
// -----
// UnsortedSegmentMax/9
module attributes {
  recorded.inputs = [dense<"0x000000800000003F0000803F00000000000080BF000080BF0000803F0000803F0000003F000080BF0000003F0000803F0000008000000080000080BF00000080000080BF000080BF000000BF000080BF0000803F000000BF00000080000000BF000000000000803F000000BF000080BF"> : tensor<4x7xf32>, dense<[[0, 0, 0, 0, 1, -1, 0], [0, -1, 1, 0, -1, 1, 1], [-1, 1, 0, 1, 1, 0, 0], [0, -1, -1, 0, -1, -1, 0]]> : tensor<4x7xi64>],
  recorded.outputs = [dense<"0x0000803F0000803F"> : tensor<2xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x7xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<4x7xi64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<4x7xi64>, tensor<i64>) -> tensor<4x7xi64>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentMax"(%arg1, %0, %cst_0) : (tensor<4x7xf32>, tensor<4x7xi64>, tensor<i32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
