// CopyToMeshGrad/18
module attributes {
  recorded.inputs = [dense<"0x000000BF"> : tensor<f32>, dense<"0x000060BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x000000BF"> : tensor<f32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<f32> {
    %0 = "tf.CopyToMeshGrad"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2|*CPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// CopyToMeshGrad/7
module attributes {
  recorded.inputs = [dense<"0x0000803E"> : tensor<1xf32>, dense<"0x0000E03F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0000803E"> : tensor<1xf32>],
  tf._default_mesh = "|x=3,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1|*TPU", tf._mesh = "|x=3,y=1|*TPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1|*TPU", tf._mesh = "|x=3,y=1|*TPU"}) -> tensor<1xf32> {
    %0 = "tf.CopyToMeshGrad"(%arg1, %arg2) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=3,y=1|*TPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// CopyToMeshGrad/10
module attributes {
  recorded.inputs = [dense<"0x0000003F00000080000000000000803F0000803F0000003F"> : tensor<2x3xf32>, dense<"0x0000003F00000000000000000000803F000080BF0000003F"> : tensor<2x3xf32>],
  recorded.outputs = [dense<"0x0000003F00000080000000000000803F0000803F0000003F"> : tensor<2x3xf32>],
  tf._default_mesh = "|x=2,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3xf32> {tf._layout = "sharding_specs:z,y, mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}, %arg2: tensor<2x3xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}) -> tensor<2x3xf32> {
    %0 = "tf.CopyToMeshGrad"(%arg1, %arg2) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=2,y=1,z=2|*CPU"}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %1 : tensor<2x3xf32>
  }
}
// -----
// CopyToMeshGrad/2
module attributes {
  recorded.inputs = [dense<"0x0000003F0000D03F000000BE000000BF0000203F000090BF0000003E0000F0BF0000903F0000D03F000080BF000040BF0000003E0000403F0000F0BF0000203F"> : tensor<4x2x2xf32>, dense<"0x000060BF0000803E0000603F0000D03F000040BF0000003E0000A03F0000F03F0000C03E0000203F0000C03E0000E0BF0000E03F0000803F0000C03F0000E0BF"> : tensor<4x2x2xf32>],
  recorded.outputs = [dense<"0x0000003F0000D03F000000BE000000BF0000203F000090BF0000003E0000F0BF0000903F0000D03F000080BF000040BF0000003E0000403F0000F0BF0000203F"> : tensor<4x2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x2xf32> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4x2x2xf32> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x2x2xf32> {
    %0 = "tf.CopyToMeshGrad"(%arg1, %arg2) : (tensor<4x2x2xf32>, tensor<4x2x2xf32>) -> tensor<4x2x2xf32>
    return %0 : tensor<4x2x2xf32>
  }
}
