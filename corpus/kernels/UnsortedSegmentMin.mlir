// UnsortedSegmentMin/3
module attributes {
  recorded.inputs = [dense<"0x0000D03F0000E03F0000F03F0000E03F0000603F0000B03F"> : tensor<6xf32>, dense<[9, 7, 4, 9, 6, 3]> : tensor<6xi32>],
  recorded.outputs = [dense<"0x0000F03F0000D03F0000603F0000B03F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<6xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<6xi32>, tensor<i32>) -> tensor<6xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
    %1 = "tf.UnsortedSegmentMin"(%arg1, %0, %cst_0) : (tensor<6xf32>, tensor<6xi32>, tensor<i64>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// UnsortedSegmentMin/10
module attributes {
  recorded.inputs = [dense<[2, 6]> : tensor<2xi16>, dense<[1, 3]> : tensor<2xi32>],
  recorded.outputs = [dense<[32767, 2, 32767, 6, 32767, 32767]> : tensor<6xi16>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<6xi16> {
    %cst = "tf.Const"() <{value = dense<6> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<6> : tensor<i64>}> : () -> tensor<i64>
    %1 = "tf.UnsortedSegmentMin"(%arg1, %0, %cst_0) : (tensor<2xi16>, tensor<2xi32>, tensor<i64>) -> tensor<6xi16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x, mesh:|x=3,y=1|*CPU"}> : (tensor<6xi16>) -> tensor<6xi16>
    return %2 : tensor<6xi16>
  }
}
// -----
// UnsortedSegmentMin/19
module attributes {
  recorded.inputs = [dense<"0x0000603F0000D0BF0000003F0000A0BF000040BF000080BF0000E0BF0000603F000020BF0000E03F0000003E0000D03F"> : tensor<6x2xf32>],
  recorded.outputs = [dense<"0x000020BF0000E0BF0000D0BF000080BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xf32> {tf._layout = "sharding_specs:z,x, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<[[0, 2], [0, 1], [3, 3], [1, 3], [0, 3], [2, 1]]> : tensor<6x2xi64>}> : () -> tensor<6x2xi64>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:z,x, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<6x2xi64>) -> tensor<6x2xi64>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentMin"(%arg1, %0, %cst_0) : (tensor<6x2xf32>, tensor<6x2xi64>, tensor<i32>) -> tensor<4xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:y, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %2 : tensor<4xf32>
  }
}
// -----
// UnsortedSegmentMin/14
module attributes {
  recorded.inputs = [dense<[[3, 1, 10, 1, 5, 1], [7, 4, 6, 4, 7, 2], [2, 3, 7, 10, 1, 5], [9, 4, 3, 10, 8, 9], [6, 2, 7, 8, 2, 6], [8, 10, 5, 7, 5, 10]]> : tensor<6x6xui16>, dense<[[-1, -5, -3, -7, -4, -5], [-10, -9, -4, -4, -1, -7], [-6, -8, -8, -7, -3, -3], [-2, -5, -7, -8, -5, -3], [-8, -4, -3, -8, -8, -2], [-5, -7, -4, -2, -4, -10]]> : tensor<6x6xi64>],
  recorded.outputs = [dense<[1, 1, 1]> : tensor<3xui16>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x6xui16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<6x6xi64> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<3xui16> {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<6x6xi64>, tensor<i64>) -> tensor<6x6xi64>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentMin"(%arg1, %0, %cst_0) : (tensor<6x6xui16>, tensor<6x6xi64>, tensor<i32>) -> tensor<3xui16>
    return %1 : tensor<3xui16>
  }
}
