// UnsortedSegmentSum/0
module attributes {
  recorded.inputs = [dense<[-1, 1, 0]> : tensor<3xi32>],
  recorded.outputs = [dense<[-1, 1]> : tensor<2xi32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xi32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<2xi32> {
    %cst = "tf.Const"() <{value = dense<[0, 1, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.UnsortedSegmentSum"(%arg1, %cst, %cst_0) : (tensor<3xi32>, tensor<3xi32>, tensor<i32>) -> tensor<2xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU"}> : (tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
}
// -----
// UnsortedSegmentSum/9
module attributes {
  recorded.inputs = [dense<"0x0000B0BF"> : tensor<1xf32>, dense<[4]> : tensor<1xi64>],
  recorded.outputs = [dense<"0x0000B0BF00000000"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1xi64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1xi64>, tensor<i64>) -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentSum"(%arg1, %0, %cst_0) : (tensor<1xf32>, tensor<1xi64>, tensor<i32>) -> tensor<2xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %2 : tensor<2xf32>
  }
}
// -----
// UnsortedSegmentSum/6
module attributes {
  recorded.inputs = [dense<"0x0000D0BF0000C03E000080BE0000C03F"> : tensor<4xf32>, dense<[-8, 7, 8, 3]> : tensor<4xi32>],
  recorded.outputs = [dense<"0x000000000000A0BF0000A03F00000000"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %cst_1 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.UnsortedSegmentSum"(%arg1, %1, %cst_1) : (tensor<4xf32>, tensor<4xi32>, tensor<i32>) -> tensor<4xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %3 : tensor<4xf32>
  }
}
// -----
// UnsortedSegmentSum/18
module attributes {
  recorded.inputs = [dense<"0x0000D03F0000203F0000003E0000003F0000C03E0000603F0000F03F0000A03F000000400000603F0000C03E0000A03F0000C03E0000803E000000400000003E0000203F0000903F0000A03F0000903F000000400000803F0000603F0000E03F0000003F0000203F0000803F0000A03F"> : tensor<1x2x7x2xf32>, dense<[[[[5, 9], [10, 1], [3, 9], [4, 8], [3, 4], [7, 8], [8, 3]], [[9, 8], [9, 2], [3, 7], [9, 4], [8, 2], [8, 7], [5, 5]]]]> : tensor<1x2x7x2xi32>],
  recorded.outputs = [dense<"0x0000324100008441"> : tensor<2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x7x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x2x7x2xi32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1x2x7x2xi32>, tensor<i32>) -> tensor<1x2x7x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentSum"(%arg1, %0, %cst_0) : (tensor<1x2x7x2xf32>, tensor<1x2x7x2xi32>, tensor<i32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
