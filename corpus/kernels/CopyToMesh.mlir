// CopyToMesh/1
module attributes {
  recorded.inputs = [dense<[[7], [3]]> : tensor<2x1xui32>],
  recorded.outputs = [dense<[[7], [3]]> : tensor<2x1xui32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xui32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x1xui32> {
    %0 = "tf.CopyToMesh"(%arg1) <{mesh = "|x=2,y=3|*CPU"}> : (tensor<2x1xui32>) -> tensor<2x1xui32>
    return %0 : tensor<2x1xui32>
  }
}
// -----
// CopyToMesh/19
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000B0BF0000803E0000803F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000A03F0000B0BF0000803E0000803F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.CopyToMesh"(%arg1) <{mesh = "|x=2,y=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// CopyToMesh/22
module attributes {
  recorded.inputs = [dense<[[0, -7, -7, -2], [9, 9, -7, -1], [-6, 2, 4, 6], [-9, 4, 2, 1], [2, 7, -2, 2], [-5, -8, 9, -6]]> : tensor<6x4xi8>],
  recorded.outputs = [dense<[[0, -7, -7, -2], [9, 9, -7, -1], [-6, 2, 4, 6], [-9, 4, 2, 1], [2, 7, -2, 2], [-5, -8, 9, -6]]> : tensor<6x4xi8>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xi8> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<6x4xi8> {
    %0 = "tf.CopyToMesh"(%arg1) <{mesh = "|x=2,y=2,z=3|*CPU"}> : (tensor<6x4xi8>) -> tensor<6x4xi8>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2,z=3|*CPU"}> : (tensor<6x4xi8>) -> tensor<6x4xi8>
    return %1 : tensor<6x4xi8>
  }
}
// -----
// CopyToMesh/12
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000F0BF0000C03F0000803E0000C03E0000B0BF0000203F000020BF0000203F0000603F000060BF0000903F"> : tensor<3x2x1x2x1xf32>],
  recorded.outputs = [dense<"0x0000C03F0000F0BF0000C03F0000803E0000C03E0000B0BF0000203F000020BF0000203F0000603F000060BF0000903F"> : tensor<3x2x1x2x1xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x1x2x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<3x2x1x2x1xf32> {tf._default_layout = "sharding_specs:y,unsharded,unsharded,unsharded,unsharded, mesh:|x=1,y=3|*CPU"}) {
    %0 = "tf.CopyToMesh"(%arg1) <{mesh = "|x=1,y=3|*CPU"}> : (tensor<3x2x1x2x1xf32>) -> tensor<3x2x1x2x1xf32>
    return %0 : tensor<3x2x1x2x1xf32>
  }
}
