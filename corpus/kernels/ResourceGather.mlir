// ResourceGather/13
module attributes {
  recorded.inputs = [dense<[[2, 3, 3], [10, 6, 5]]> : tensor<2x3xui16>, dense<-5> : tensor<i32>],
  recorded.outputs = [dense<[10, 6, 5]> : tensor<3xui16>, dense<[[2, 3, 3], [10, 6, 5]]> : tensor<2x3xui16>],
  tf._default_mesh = "|x=3,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x3xui16>>> {tf._layout = "sharding_specs:z,y, mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}) -> tensor<3xui16> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.ResourceGather"(%arg1, %0) <{batch_dims = 0 : i64}> : (tensor<!tf_type.resource<tensor<2x3xui16>>>, tensor<i32>) -> tensor<3xui16>
    return %1 : tensor<3xui16>
  }
}
// -----
// ResourceGather/11
module attributes {
  recorded.inputs = [dense<"0x000060BF0000003E0000D0BF0000803F0000A0BF0000E0BF000040BF000060BF000080BE"> : tensor<3x3xf32>, dense<1> : tensor<i64>],
  recorded.outputs = [dense<"0x0000803F0000A0BF0000E0BF"> : tensor<3xf32>, dense<"0x000060BF0000003E0000D0BF0000803F0000A0BF0000E0BF000040BF000060BF000080BE"> : tensor<3x3xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3x3xf32>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<i64> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<3xf32> {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i64>, tensor<i64>) -> tensor<i64>
    %1 = "tf.ResourceGather"(%arg1, %0) <{batch_dims = 0 : i64}> : (tensor<!tf_type.resource<tensor<3x3xf32>>>, tensor<i64>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// ResourceGather/16
module attributes {
  recorded.inputs = [dense<"0x0000003F000000400000203F0000003E0000A03F0000E03F0000A03F0000C03F0000903F000000400000203F000000400000F03F0000403F0000003F0000C03F0000403F0000003E0000E03F0000603F0000803F0000403F0000403F0000903F0000003E0000C03E0000903F"> : tensor<9x1x3xf32>],
  recorded.outputs = [dense<"0x0000003E0000A03F0000E03F"> : tensor<1x3xf32>, dense<"0x0000003F000000400000203F0000003E0000A03F0000E03F0000A03F0000C03F0000903F000000400000203F000000400000F03F0000403F0000003F0000C03F0000403F0000003E0000E03F0000603F0000803F0000403F0000403F0000903F0000003E0000C03E0000903F"> : tensor<9x1x3xf32>],
  tf._default_mesh = "|x=4,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<9x1x3xf32>>> {tf._layout = "sharding_specs:z,unsharded,y, mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}) -> (tensor<1x3xf32> {tf._default_layout = "sharding_specs:z,y, mesh:|x=4,y=3,z=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ResourceGather"(%arg1, %cst) <{batch_dims = 0 : i64}> : (tensor<!tf_type.resource<tensor<9x1x3xf32>>>, tensor<i64>) -> tensor<1x3xf32>
    return %0 : tensor<1x3xf32>
  }
}
// -----
// ResourceGather/5
module attributes {
  recorded.inputs = [dense<"0x00000080000000800000003F000080BF0000003F0000803F000080BF0000803F000080BF0000803F0000803F00000080"> : tensor<6x1xcomplex<f32>>, dense<[[0]]> : tensor<1x1xi64>],
  recorded.outputs = [dense<"0x0000008000000080"> : tensor<1x1x1xcomplex<f32>>, dense<"0x00000080000000800000003F000080BF0000003F0000803F000080BF0000803F000080BF0000803F0000803F00000080"> : tensor<6x1xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<6x1xcomplex<f32>>>> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<1x1xi64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<1x1x1xcomplex<f32>> {tf._default_layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<6> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1x1xi64>, tensor<i64>) -> tensor<1x1xi64>
    %1 = "tf.ResourceGather"(%arg1, %0) <{batch_dims = 0 : i64}> : (tensor<!tf_type.resource<tensor<6x1xcomplex<f32>>>>, tensor<1x1xi64>) -> tensor<1x1x1xcomplex<f32>>
    return %1 : tensor<1x1x1xcomplex<f32>>
  }
}
