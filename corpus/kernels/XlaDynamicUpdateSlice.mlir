// XlaDynamicUpdateSlice/12
module attributes {
  recorded.inputs = [dense<[[[[3]], [[8]], [[4]]]]> : tensor<1x3x1x1xi64>],
  recorded.outputs = [dense<[[[[0]], [[0]], [[2]]]]> : tensor<1x3x1x1xi64>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x1x1xi64> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> tensor<1x3x1x1xi64> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<[[[[0]], [[0]], [[2]]]]> : tensor<1x3x1x1xi64>}> : () -> tensor<1x3x1x1xi64>
    %0 = "tf.XlaDynamicUpdateSlice"(%arg1, %cst_0, %cst) : (tensor<1x3x1x1xi64>, tensor<1x3x1x1xi64>, tensor<4xi32>) -> tensor<1x3x1x1xi64>
    return %0 : tensor<1x3x1x1xi64>
  }
}
// -----
// XlaDynamicUpdateSlice/6
module attributes {
  recorded.inputs = [dense<"0x0000A0C0000000C1000040C0000020C1"> : tensor<4xf32>, dense<"0x00004041000020410000C0C0000040C1"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x00004041000020410000C0C0000040C1"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.XlaDynamicUpdateSlice"(%arg1, %arg2, %cst) : (tensor<4xf32>, tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// XlaDynamicUpdateSlice/1
module attributes {
  recorded.inputs = [dense<[[0], [1], [1], [-1], [1], [-1]]> : tensor<6x1xi64>, dense<[[0], [1], [0], [0], [1], [-1]]> : tensor<6x1xi64>],
  recorded.outputs = [dense<[[0], [1], [0], [0], [1], [-1]]> : tensor<6x1xi64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xi64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<6x1xi64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6x1xi64> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.XlaDynamicUpdateSlice"(%arg1, %arg2, %cst) : (tensor<6x1xi64>, tensor<6x1xi64>, tensor<2xi32>) -> tensor<6x1xi64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}> : (tensor<6x1xi64>) -> tensor<6x1xi64>
    return %1 : tensor<6x1xi64>
  }
}
// -----
// XlaDynamicUpdateSlice/3
module attributes {
  recorded.inputs = [dense<"0x000000400000C03E0000C0BE0000F0BF000090BF0000C0BE000000C0000000BE0000008000000000000080BF00000080"> : tensor<12xf32>, dense<[9]> : tensor<1xi32>, dense<"0x00000080000060BF0000008000000040000000C00000903F000080BF00000080000000800000F0BF0000000000000080"> : tensor<12xf32>],
  recorded.outputs = [dense<"0x00000080000060BF0000008000000040000000C00000903F000080BF00000080000000800000F0BF0000000000000080"> : tensor<12xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg3: tensor<12xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<12xf32> {
    %0 = "tf.XlaDynamicUpdateSlice"(%arg1, %arg3, %arg2) : (tensor<12xf32>, tensor<12xf32>, tensor<1xi32>) -> tensor<12xf32>
    return %0 : tensor<12xf32>
  }
}
