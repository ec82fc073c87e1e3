// VarIsInitializedOp/23
module attributes {
  recorded.inputs = [dense<"0x0000A0BF"> : tensor<f32>],
  recorded.outputs = [dense<false> : tensor<i1>, dense<"0x0000A0BF"> : tensor<f32>, dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<i1>, tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=1|*CPU"}, tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2,y=1|*CPU"}) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<f32>>>
    %1 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<i1>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
    %2 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %3 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<i1>
    return %1, %2, %3 : tensor<i1>, tensor<f32>, tensor<i1>
  }
}
// -----
// VarIsInitializedOp/22
module attributes {
  recorded.inputs = [dense<"0x008000BF80BF008000BF00BF"> : tensor<6xbf16>],
  recorded.outputs = [dense<false> : tensor<i1>, dense<"0x008000BF80BF008000BF00BF"> : tensor<6xbf16>, dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xbf16> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<i1>, tensor<6xbf16>, tensor<i1>) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<6xbf16>>>
    %1 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<6xbf16>>>) -> tensor<i1>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<6xbf16>>>, tensor<6xbf16>) -> ()
    %2 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<6xbf16>>>) -> tensor<6xbf16>
    %3 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<6xbf16>>>) -> tensor<i1>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs: mesh:|x=2|*CPU"}> : (tensor<i1>) -> tensor<i1>
    return %1, %2, %4 : tensor<i1>, tensor<6xbf16>, tensor<i1>
  }
}
// -----
// VarIsInitializedOp/14
module attributes {
  recorded.inputs = [dense<[[[[[9, 8, 6, 8, 5, 7], [3, 10, 5, 9, 10, 7]]]]]> : tensor<1x1x1x2x6xui8>],
  recorded.outputs = [dense<false> : tensor<i1>, dense<[[[[[9, 8, 6, 8, 5, 7], [3, 10, 5, 9, 10, 7]]]]]> : tensor<1x1x1x2x6xui8>, dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1x2x6xui8> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,z,y, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<i1>, tensor<1x1x1x2x6xui8>, tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<1x1x1x2x6xui8>>>
    %1 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<1x1x1x2x6xui8>>>) -> tensor<i1>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<1x1x1x2x6xui8>>>, tensor<1x1x1x2x6xui8>) -> ()
    %2 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<1x1x1x2x6xui8>>>) -> tensor<1x1x1x2x6xui8>
    %3 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<1x1x1x2x6xui8>>>) -> tensor<i1>
    return %1, %2, %3 : tensor<i1>, tensor<1x1x1x2x6xui8>, tensor<i1>
  }
}
// -----
// VarIsInitializedOp/21
module attributes {
  recorded.inputs = [dense<"0x00BB00BE003900BC803C0040003680BD0030003E803C003800BE00BA80BC0036"> : tensor<1x4x4xf16>],
  recorded.outputs = [dense<false> : tensor<i1>, dense<"0x00BB00BE003900BC803C0040003680BD0030003E803C003800BE00BA80BC0036"> : tensor<1x4x4xf16>, dense<true> : tensor<i1>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x4xf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> (tensor<i1>, tensor<1x4x4xf16>, tensor<i1>) {
    %0 = "tf.VarHandleOp"() : () -> tensor<!tf_type.resource<tensor<1x4x4xf16>>>
    %1 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<1x4x4xf16>>>) -> tensor<i1>
    "tf.AssignVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<1x4x4xf16>>>, tensor<1x4x4xf16>) -> ()
    %2 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<1x4x4xf16>>>) -> tensor<1x4x4xf16>
    %3 = "tf.VarIsInitializedOp"(%0) : (tensor<!tf_type.resource<tensor<1x4x4xf16>>>) -> tensor<i1>
    %4 = "tf.Relayout"(%1) <{layout = "sharding_specs: mesh:|x=4|*CPU"}> : (tensor<i1>) -> tensor<i1>
    %5 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=4|*CPU"}> : (tensor<1x4x4xf16>) -> tensor<1x4x4xf16>
    return %4, %5, %3 : tensor<i1>, tensor<1x4x4xf16>, tensor<i1>
  }
}
