// XlaDynamicSlice/14
module attributes {
  recorded.inputs = [dense<[2, -4, 9, 9]> : tensor<4xi32>, dense<[6]> : tensor<1xi32>],
  recorded.outputs = [dense<[2, -4, 9, 9]> : tensor<4xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xi32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.XlaDynamicSlice"(%arg1, %arg2, %cst) : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    return %0 : tensor<4xi32>
  }
}
// -----
// XlaDynamicSlice/6
module attributes {
  recorded.inputs = [dense<"0x00000000000020BF0000603F000080BF"> : tensor<4xf32>, dense<[3]> : tensor<1xi32>],
  recorded.outputs = [dense<"0x00000000000020BF0000603F000080BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.XlaDynamicSlice"(%arg1, %arg2, %cst) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// XlaDynamicSlice/9
module attributes {
  recorded.inputs = [dense<[[[65, -31], [1, 62], [-13, 60], [-93, -36]], [[-98, -22], [-98, 5], [17, 57], [-75, -26]]]> : tensor<2x4x2xi32>],
  recorded.outputs = [dense<[[[65, -31], [1, 62], [-13, 60], [-93, -36]], [[-98, -22], [-98, 5], [17, 57], [-75, -26]]]> : tensor<2x4x2xi32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x2xi32> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2x4x2xi32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[2, 4, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.XlaDynamicSlice"(%arg1, %cst, %cst_0) : (tensor<2x4x2xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x4x2xi32>
    return %0 : tensor<2x4x2xi32>
  }
}
// -----
// XlaDynamicSlice/21
module attributes {
  recorded.inputs = [dense<[[[[9]], [[8]]], [[[-9]], [[-5]]]]> : tensor<2x2x1x1xi64>, dense<[9, -1, 7, 0]> : tensor<4xi32>],
  recorded.outputs = [dense<[[[[9]], [[8]]], [[[-9]], [[-5]]]]> : tensor<2x2x1x1xi64>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x1x1xi64> {tf._layout = "sharding_specs:x,z,unsharded,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<4xi32> {tf._layout = "sharding_specs:z, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<2x2x1x1xi64> {tf._default_layout = "sharding_specs:unsharded,z,unsharded,unsharded, mesh:|x=2,y=3,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 2, 1, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.XlaDynamicSlice"(%arg1, %arg2, %cst) : (tensor<2x2x1x1xi64>, tensor<4xi32>, tensor<4xi32>) -> tensor<2x2x1x1xi64>
    return %0 : tensor<2x2x1x1xi64>
  }
}
