// GatherV2/19
module attributes {
  recorded.inputs = [dense<"0x000080410000E0C0"> : tensor<1x2xf32>, dense<[[-70, 45]]> : tensor<1x2xi32>],
  recorded.outputs = [dense<"0x000080410000E0C0000080410000E0C0"> : tensor<1x2x2xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<1x2xi32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1x2x2xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1x2xi32>, tensor<i32>) -> tensor<1x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.GatherV2"(%arg1, %0, %cst_0) <{batch_dims = 0 : i64}> : (tensor<1x2xf32>, tensor<1x2xi32>, tensor<i32>) -> tensor<1x2x2xf32>
    return %1 : tensor<1x2x2xf32>
  }
}
// -----
// GatherV2/18
module attributes {
  recorded.inputs = [dense<[[10], [4]]> : tensor<2x1xi16>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<[4]> : tensor<1xi16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xi16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1xi16> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.GatherV2"(%arg1, %0, %cst_0) <{batch_dims = 0 : i64}> : (tensor<2x1xi16>, tensor<i32>, tensor<i32>) -> tensor<1xi16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xi16>) -> tensor<1xi16>
    return %2 : tensor<1xi16>
  }
}
// -----
// GatherV2/14
module attributes {
  recorded.inputs = [dense<"0x0000803F000080BF000000BF"> : tensor<1x3xf32>, dense<[0, 1, 1, 0, 0, -1]> : tensor<6xi32>],
  recorded.outputs = [dense<"0x0000803F000080BF000080BF0000803F0000803F000000BF"> : tensor<1x6xf32>],
  tf._default_mesh = "|x=1,y=3,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=3,z=3|*CPU", tf._mesh = "|x=1,y=3,z=3|*CPU"}, %arg2: tensor<6xi32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3,z=3|*CPU", tf._mesh = "|x=1,y=3,z=3|*CPU"}) -> (tensor<1x6xf32> {tf._default_layout = "sharding_specs:unsharded,z, mesh:|x=1,y=3,z=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<6xi32>, tensor<i32>) -> tensor<6xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %1 = "tf.GatherV2"(%arg1, %0, %cst_0) <{batch_dims = 0 : i64}> : (tensor<1x3xf32>, tensor<6xi32>, tensor<i64>) -> tensor<1x6xf32>
    return %1 : tensor<1x6xf32>
  }
}
// -----
// GatherV2/4
module attributes {
  recorded.inputs = [dense<"0x0000203F0000603F0000C03E0000003E0000D03F0000C03E000000400000B03F0000F03F0000C03E0000C03F0000003E0000003E0000C03F0000803E0000F03F0000803F0000D03F000000400000803E"> : tensor<5x4xf32>],
  recorded.outputs = [dense<"0x0000203F0000C03E0000603F0000C03E0000D03F000000400000C03E000000400000F03F0000C03F0000C03E0000C03F0000003E0000803E0000C03F0000803E0000803F000000400000D03F00000040"> : tensor<5x4xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<5x4xf32> {
    %cst = "tf.Const"() <{value = dense<[0, 2, 1, 2]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.GatherV2"(%arg1, %cst, %cst_0) <{batch_dims = 0 : i64}> : (tensor<5x4xf32>, tensor<4xi64>, tensor<i32>) -> tensor<5x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*TPU"}> : (tensor<5x4xf32>) -> tensor<5x4xf32>
    return %1 : tensor<5x4xf32>
  }
}
