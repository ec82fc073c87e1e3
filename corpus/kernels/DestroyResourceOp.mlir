// DestroyResourceOp/6
module attributes {
  recorded.inputs = [dense<"0x00000000000040BF000000400000F0BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x00000000000040BF000000400000F0BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<4xf32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<4xf32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<4xf32>>>) -> tensor<4xf32>
    "tf.DestroyResourceOp"(%0) : (tensor<!tf_type.resource<tensor<4xf32>>>) -> ()
    return %1 : tensor<4xf32>
  }
}
// -----
// DestroyResourceOp/23
module attributes {
  recorded.inputs = [dense<[90, 52, 99, 93, 68, 91, 93, 56, 23, 9, 41, 21]> : tensor<12xui32>],
  recorded.outputs = [dense<[90, 52, 99, 93, 68, 91, 93, 56, 23, 9, 41, 21]> : tensor<12xui32>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xui32> {tf._layout = "sharding_specs:z, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) -> tensor<12xui32> {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<12xui32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<12xui32>>>, tensor<12xui32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<12xui32>>>) -> tensor<12xui32>
    "tf.DestroyResourceOp"(%0) : (tensor<!tf_type.resource<tensor<12xui32>>>) -> ()
    return %1 : tensor<12xui32>
  }
}
// -----
// DestroyResourceOp/10
module attributes {
  recorded.inputs = [dense<"0x0000E0BF0000A0BF000000BF0000403F0000403F0000D0BF"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x0000E0BF0000A0BF000000BF0000403F0000403F0000D0BF"> : tensor<6xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<6xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<6xf32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<6xf32>>>, tensor<6xf32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<6xf32>>>) -> tensor<6xf32>
    "tf.DestroyResourceOp"(%0) : (tensor<!tf_type.resource<tensor<6xf32>>>) -> ()
    return %1 : tensor<6xf32>
  }
}
// -----
// DestroyResourceOp/12
module attributes {
  recorded.inputs = [dense<[[-2, -5, -5, -3], [-7, -10, -9, -2], [-9, -6, -2, -2], [-8, -10, -5, -3]]> : tensor<4x4xi32>],
  recorded.outputs = [dense<[[-2, -5, -5, -3], [-7, -10, -9, -2], [-9, -6, -2, -2], [-8, -10, -5, -3]]> : tensor<4x4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xi32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4x4xi32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<4x4xi32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<4x4xi32>>>, tensor<4x4xi32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<4x4xi32>>>) -> tensor<4x4xi32>
    "tf.DestroyResourceOp"(%0) : (tensor<!tf_type.resource<tensor<4x4xi32>>>) -> ()
    return %1 : tensor<4x4xi32>
  }
}
