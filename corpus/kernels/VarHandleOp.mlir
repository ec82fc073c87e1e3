// VarHandleOp/13
module attributes {
  recorded.inputs = [dense<"0x40BF"> : tensor<bf16>],
  recorded.outputs = [dense<"0x40BF"> : tensor<bf16>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<bf16> {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<bf16>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<bf16>>>, tensor<bf16>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<bf16>>>) -> tensor<bf16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs: mesh:|x=4|*CPU"}> : (tensor<bf16>) -> tensor<bf16>
    return %2 : tensor<bf16>
  }
}
// -----
// VarHandleOp/3
module attributes {
  recorded.inputs = [dense<"0x000060BF0000F0BF0000803E000000C0"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000060BF0000F0BF0000803E000000C0"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<4xf32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<4xf32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<4xf32>>>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// VarHandleOp/16
module attributes {
  recorded.inputs = [dense<"0x0000404100002041000070C10000A0C0"> : tensor<1x4xf32>],
  recorded.outputs = [dense<"0x0000404100002041000070C10000A0C0"> : tensor<1x4xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1x4xf32> {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<1x4xf32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<1x4xf32>>>, tensor<1x4xf32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<1x4xf32>>>) -> tensor<1x4xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*CPU"}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
    return %2 : tensor<1x4xf32>
  }
}
// -----
// VarHandleOp/14
module attributes {
  recorded.inputs = [dense<[[[10, 5, 4, 6], [10, 4, 8, 3]], [[7, 10, 6, 10], [1, 1, 9, 3]], [[2, 9, 10, 5], [5, 5, 4, 3]], [[2, 3, 3, 2], [3, 6, 4, 4]]]> : tensor<4x2x4xui32>],
  recorded.outputs = [dense<[[[10, 5, 4, 6], [10, 4, 8, 3]], [[7, 10, 6, 10], [1, 1, 9, 3]], [[2, 9, 10, 5], [5, 5, 4, 3]], [[2, 3, 3, 2], [3, 6, 4, 4]]]> : tensor<4x2x4xui32>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x4xui32> {tf._layout = "sharding_specs:unsharded,z,x, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> (tensor<4x2x4xui32> {tf._default_layout = "sharding_specs:x,z,y, mesh:|x=4,y=2,z=2|*CPU"}) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<4x2x4xui32>>>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<4x2x4xui32>>>, tensor<4x2x4xui32>) -> ()
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<4x2x4xui32>>>) -> tensor<4x2x4xui32>
    return %1 : tensor<4x2x4xui32>
  }
}
