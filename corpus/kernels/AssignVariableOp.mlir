// AssignVariableOp/21
module attributes {
  recorded.inputs = [dense<[8, 2, 2]> : tensor<3xui64>, dense<[7, 7, 2]> : tensor<3xui64>],
  recorded.outputs = [dense<[7, 7, 2]> : tensor<3xui64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xui64>>> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<3xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) {
    "tf.AssignVariableOp"(%arg1, %arg2) <{validate_shape = true}> : (tensor<!tf_type.resource<tensor<3xui64>>>, tensor<3xui64>) -> ()
    return
  }
}
// -----
// AssignVariableOp/9
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000903F0000003E0000C03E"> : tensor<4xf32>, dense<"0x0000B03F0000F0BF0000003E0000403F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000B03F0000F0BF0000003E0000403F"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) {
    "tf.AssignVariableOp"(%arg1, %arg2) <{validate_shape = true}> : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<4xf32>) -> ()
    return
  }
}
// -----
// AssignVariableOp/22
module attributes {
  recorded.inputs = [dense<"0x0000A04000004040000070C1000020C1000010410000803F0000A0400000A040"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x000000C0000000000000004000000000000080BF000000000000804000000000"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[(-2.000000e+00,0.000000e+00), (2.000000e+00,0.000000e+00), (-1.000000e+00,0.000000e+00), (4.000000e+00,0.000000e+00)]> : tensor<4xcomplex<f32>>}> : () -> tensor<4xcomplex<f32>>
    "tf.AssignVariableOp"(%arg1, %cst) <{validate_shape = true}> : (tensor<!tf_type.resource<tensor<4xcomplex<f32>>>>, tensor<4xcomplex<f32>>) -> ()
    return
  }
}
// -----
// AssignVariableOp/10
module attributes {
  recorded.inputs = [dense<"0x000000BF000080BF0000003F0000803F000000BF0000003F000000800000803F00000080000000BF0000803F00000000000000000000803F"> : tensor<1x2x7xf32>, dense<"0x0000803F000080BF000000BF000000BF000080BF00000080000000BF000000BF0000803F0000003F000080BF000080BF0000003F0000003F"> : tensor<1x2x7xf32>],
  recorded.outputs = [dense<"0x0000803F000080BF000000BF000000BF000080BF00000080000000BF000000BF0000803F0000003F000080BF000080BF0000003F0000003F"> : tensor<1x2x7xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1x2x7xf32>>> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<1x2x7xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) {
    "tf.AssignVariableOp"(%arg1, %arg2) <{validate_shape = true}> : (tensor<!tf_type.resource<tensor<1x2x7xf32>>>, tensor<1x2x7xf32>) -> ()
    return
  }
}
