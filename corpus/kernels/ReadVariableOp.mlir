// ReadVariableOp/15
module attributes {
  recorded.inputs = [dense<"0x000000BF0000008000000080000080BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000000BF0000008000000080000080BF"> : tensor<4xf32>, dense<"0x000000BF0000008000000080000080BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<4xf32>>>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// ReadVariableOp/19
module attributes {
  recorded.inputs = [dense<"0x000000000000C03F000000000000FE3F000000000000FE3F000000000000D83F"> : tensor<4xf64>],
  recorded.outputs = [dense<"0x000000000000C03F000000000000FE3F000000000000FE3F000000000000D83F"> : tensor<4xf64>, dense<"0x000000000000C03F000000000000FE3F000000000000FE3F000000000000D83F"> : tensor<4xf64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf64>>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<4xf64> {
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<4xf64>>>) -> tensor<4xf64>
    return %0 : tensor<4xf64>
  }
}
// -----
// ReadVariableOp/9
module attributes {
  recorded.inputs = [dense<"0x0000C0BF000000C0000000BF000020BF000040BF000090BF"> : tensor<3xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000C0BF000000C0000000BF000020BF000040BF000090BF"> : tensor<3xcomplex<f32>>, dense<"0x0000C0BF000000C0000000BF000020BF000040BF000090BF"> : tensor<3xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xcomplex<f32>>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<3xcomplex<f32>> {
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<3xcomplex<f32>>>>) -> tensor<3xcomplex<f32>>
    return %0 : tensor<3xcomplex<f32>>
  }
}
// -----
// ReadVariableOp/5
module attributes {
  recorded.inputs = [dense<"0x0000003F0000D03F0000C03F0000903F0000203F0000B03F0000903F0000F03F0000003E0000803F0000803F0000C03F0000E03F0000603F0000803F0000C03E"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x0000003F0000D03F0000C03F0000903F0000203F0000B03F0000903F0000F03F0000003E0000803F0000803F0000C03F0000E03F0000603F0000803F0000C03E"> : tensor<4x4xf32>, dense<"0x0000003F0000D03F0000C03F0000903F0000203F0000B03F0000903F0000F03F0000003E0000803F0000803F0000C03F0000E03F0000603F0000803F0000C03E"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x4xf32>>> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<4x4xf32> {
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<4x4xf32>>>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
