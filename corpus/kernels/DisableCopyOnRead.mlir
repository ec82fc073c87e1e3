// DisableCopyOnRead/2
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x000080BF"> : tensor<f32>, dense<"0x000080BF"> : tensor<f32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=3|*CPU"}) {
    "tf.DisableCopyOnRead"(%arg1) : (tensor<!tf_type.resource<tensor<f32>>>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// DisableCopyOnRead/17
module attributes {
  recorded.inputs = [dense<"0x0000D0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000D0BF"> : tensor<f32>, dense<"0x0000D0BF"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<f32> {
    "tf.DisableCopyOnRead"(%arg1) : (tensor<!tf_type.resource<tensor<f32>>>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=4|*CPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// DisableCopyOnRead/0
module attributes {
  recorded.inputs = [dense<"0x000080410000004000007041000000C1"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000080410000004000007041000000C1"> : tensor<4xf32>, dense<"0x000080410000004000007041000000C1"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<4xf32> {
    "tf.DisableCopyOnRead"(%arg1) : (tensor<!tf_type.resource<tensor<4xf32>>>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<4xf32>>>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// DisableCopyOnRead/18
module attributes {
  recorded.inputs = [dense<[[-4, -6, -5, -7, 5, -3], [-7, -2, -3, -4, 1, 5], [7, -5, -1, -1, 3, 5], [-2, 5, 4, -1, 6, 2]]> : tensor<4x6xi16>],
  recorded.outputs = [dense<[[-4, -6, -5, -7, 5, -3], [-7, -2, -3, -4, 1, 5], [7, -5, -1, -1, 3, 5], [-2, 5, 4, -1, 6, 2]]> : tensor<4x6xi16>, dense<[[-4, -6, -5, -7, 5, -3], [-7, -2, -3, -4, 1, 5], [7, -5, -1, -1, 3, 5], [-2, 5, 4, -1, 6, 2]]> : tensor<4x6xi16>],
  tf._default_mesh = "|x=3,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x6xi16>>> {tf._layout = "sharding_specs:z,x, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}) -> tensor<4x6xi16> {
    "tf.DisableCopyOnRead"(%arg1) : (tensor<!tf_type.resource<tensor<4x6xi16>>>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<4x6xi16>>>) -> tensor<4x6xi16>
    return %0 : tensor<4x6xi16>
  }
}
