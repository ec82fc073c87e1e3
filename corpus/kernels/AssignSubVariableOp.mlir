// AssignSubVariableOp/16
module attributes {
  recorded.inputs = [dense<"0x9D2D543F09DE623FEB918C3E218E413F"> : tensor<4xf32>, dense<"0xA563ECBE2A8FE6BF6ECDE1BF1144FB3F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0xB82FA53F17FF2B40F4780240007D9ABF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) {
    "tf.AssignSubVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<4xf32>) -> ()
    return
  }
}
// -----
// AssignSubVariableOp/12
module attributes {
  recorded.inputs = [dense<"0x0000B0BF0000003F"> : tensor<2x1xf32>, dense<"0x0000403F000080BE"> : tensor<2x1xf32>],
  recorded.outputs = [dense<"0x000008C00000403F"> : tensor<2x1xf32>, dense<"0x000008C00000403F"> : tensor<2x1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x1xf32>>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<2x1xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<2x1xf32> {
    "tf.AssignSubVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<2x1xf32>>>, tensor<2x1xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<2x1xf32>>>) -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
// -----
// AssignSubVariableOp/23
module attributes {
  recorded.inputs = [dense<"0x8859DF3F4D7FD53EA6E0B83FB991EE3FA15C9E3EEF22A4BF"> : tensor<6x1xf32>, dense<"0xE5DDAD3EF4ADE1BF8C2AFB3F3C3CEFBF9B27F93FD9B364BF"> : tensor<6x1xf32>],
  recorded.outputs = [dense<"0x0FE2B33FE4860B40CC9304BFFAE66E407390D1BF0A24C7BE"> : tensor<6x1xf32>, dense<"0x0FE2B33FE4860B40CC9304BFFAE66E407390D1BF0A24C7BE"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<6x1xf32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<6x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<6x1xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}) {
    "tf.AssignSubVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<6x1xf32>>>, tensor<6x1xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<6x1xf32>>>) -> tensor<6x1xf32>
    return %0 : tensor<6x1xf32>
  }
}
// -----
// AssignSubVariableOp/15
module attributes {
  recorded.inputs = [dense<"0x000000800000E03F000000BF0000C03F0000003E0000003F000060BF0000F03F00000080000000000000003E0000903F0000E03F0000603F0000C0BF000000000000803E00000000000000800000C0BF00000000000000800000B03F00000080"> : tensor<2x3x4xf32>, dense<"0x0000B0BF0000E03F000000800000F03F000090BF000080BE000060BF000000BF000000800000B0BF0000F0BF000000400000903F00000000000000000000803F0000903F0000C03F0000F0BF00000000000000000000E03F0000C03F0000B0BF"> : tensor<2x3x4xf32>],
  recorded.outputs = [dense<"0x0000B03F00000000000000BF0000C0BE0000A03F0000403F0000000000001840000000000000B03F00000040000060BF0000203F0000603F0000C0BF000080BF000060BF0000C0BF0000F03F0000C0BF000000000000E0BF000000BE0000B03F"> : tensor<2x3x4xf32>, dense<"0x0000B03F00000000000000BF0000C0BE0000A03F0000403F0000000000001840000000000000B03F00000040000060BF0000203F0000603F0000C0BF000080BF000060BF0000C0BF0000F03F0000C0BF000000000000E0BF000000BE0000B03F"> : tensor<2x3x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x3x4xf32>>> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2x3x4xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x3x4xf32> {
    "tf.AssignSubVariableOp"(%arg1, %arg2) : (tensor<!tf_type.resource<tensor<2x3x4xf32>>>, tensor<2x3x4xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<!tf_type.resource<tensor<2x3x4xf32>>>) -> tensor<2x3x4xf32>
    return %0 : tensor<2x3x4xf32>
  }
}
