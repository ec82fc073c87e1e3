// AssignAddVariableOp/22
module attributes {
  recorded.inputs = [dense<"0x000000BE"> : tensor<f32>, dense<"0x0000C03E"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000803E"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) {
    "tf.AssignAddVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
    return
  }
}
// -----
// AssignAddVariableOp/20
module attributes {
  recorded.inputs = [dense<"0x803F"> : tensor<1xbf16>, dense<"0x803E"> : tensor<1xbf16>],
  recorded.outputs = [dense<"0xA03F"> : tensor<1xbf16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1xbf16>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<1xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) {
    "tf.AssignAddVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<1xbf16>>>, tensor<1xbf16>) -> ()
    return
  }
}
// -----
// AssignAddVariableOp/11
module attributes {
  recorded.inputs = [dense<"0x000000000000603F000090BF0000603F000000000000A0BF0000F0BF0000B03F000040BF"> : tensor<9xf32>, dense<"0x0000B0BF000000800000A0BF0000203F000020BF000000000000F03F0000A0BF0000C0BF"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x0000B0BF0000603F000018C00000C03F000020BF0000A0BF000000000000003E000010C0"> : tensor<9xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<9xf32>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<9xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) {
    "tf.AssignAddVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<9xf32>>>, tensor<9xf32>) -> ()
    return
  }
}
// -----
// AssignAddVariableOp/10
module attributes {
  recorded.inputs = [dense<"0x0000F0BF000000BE0000B0BF0000C0BE0000C0BF000000C0000000C00000D0BF000080BE"> : tensor<1x9xf32>, dense<"0x000080BF0000B0BF0000F0BF000000BF000080BF000040BF000080BE000000BF0000C0BE"> : tensor<1x9xf32>],
  recorded.outputs = [dense<"0x000038C00000C0BF000050C0000060BF000020C0000030C0000010C0000008C0000020BF"> : tensor<1x9xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1x9xf32>>> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<1x9xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) {
    "tf.AssignAddVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<1x9xf32>>>, tensor<1x9xf32>) -> ()
    return
  }
}
