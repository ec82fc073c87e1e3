// Relu6/11
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000803E000020BF"> : tensor<3x1xf32>],
  recorded.outputs = [dense<"0x0000A03F0000803E00000000"> : tensor<3x1xf32>],
  tf._default_mesh = "|x=3,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1xf32> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}) -> tensor<3x1xf32> {
    %0 = "tf.Relu6"(%arg1) : (tensor<3x1xf32>) -> tensor<3x1xf32>
    return %0 : tensor<3x1xf32>
  }
}
// -----
// Relu6/2
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000203F0000803E0000003F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000E03F0000203F0000803E0000003F"> : tensor<4xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.Relu6"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// Relu6/4
module attributes {
  recorded.inputs = [dense<"0x803FD0BF20BF60BF"> : tensor<4xbf16>],
  recorded.outputs = [dense<"0x803F000000000000"> : tensor<4xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xbf16> {
    %0 = "tf.Relu6"(%arg1) : (tensor<4xbf16>) -> tensor<4xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xbf16>) -> tensor<4xbf16>
    return %1 : tensor<4xbf16>
  }
}
// -----
// Relu6/19
module attributes {
  recorded.inputs = [dense<"0x000000BF000000000000803F0000003F000080BF000000BF"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x00000000000000000000803F0000003F0000000000000000"> : tensor<6xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<6xf32> {
    %0 = "tf.Relu6"(%arg1) : (tensor<6xf32>) -> tensor<6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=3|*CPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    return %1 : tensor<6xf32>
  }
}
