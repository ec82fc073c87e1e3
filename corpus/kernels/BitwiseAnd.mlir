// BitwiseAnd/13
module attributes {
  recorded.inputs = [dense<[[-10]]> : tensor<1x1xi32>, dense<[[8]]> : tensor<1x1xi32>],
  recorded.outputs = [dense<[[0]]> : tensor<1x1xi32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<1x1xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<1x1xi32> {
    %0 = "tf.BitwiseAnd"(%arg1, %arg2) : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
}
// -----
// BitwiseAnd/14
module attributes {
  recorded.inputs = [dense<[6, 1, 4, 1, 8, 4]> : tensor<6xui8>, dense<4> : tensor<ui8>],
  recorded.outputs = [dense<[4, 0, 4, 0, 0, 4]> : tensor<6xui8>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xui8> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<ui8> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<6xui8> {tf._default_layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.BitwiseAnd"(%arg1, %arg2) : (tensor<6xui8>, tensor<ui8>) -> tensor<6xui8>
    return %0 : tensor<6xui8>
  }
}
// -----
// BitwiseAnd/15
module attributes {
  recorded.inputs = [dense<[1]> : tensor<1xi32>, dense<[-1]> : tensor<1xi32>],
  recorded.outputs = [dense<[1]> : tensor<1xi32>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.BitwiseAnd"(%arg1, %arg2) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
// -----
// BitwiseAnd/12
module attributes {
  recorded.inputs = [dense<[[[6]], [[10]]]> : tensor<2x1x1xui32>, dense<3> : tensor<ui32>],
  recorded.outputs = [dense<[[[2]], [[2]]]> : tensor<2x1x1xui32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1xui32> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<ui32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2x1x1xui32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.BitwiseAnd"(%arg2, %arg1) : (tensor<ui32>, tensor<2x1x1xui32>) -> tensor<2x1x1xui32>
    return %0 : tensor<2x1x1xui32>
  }
}
