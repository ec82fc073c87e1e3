// BitwiseOr/4
module attributes {
  recorded.inputs = [dense<[3, 2, 3, 3, 3, 5]> : tensor<6xui32>, dense<[2]> : tensor<1xui32>],
  recorded.outputs = [dense<[3, 2, 3, 3, 3, 7]> : tensor<6xui32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xui32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<1xui32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6xui32> {
    %0 = "tf.BitwiseOr"(%arg1, %arg2) : (tensor<6xui32>, tensor<1xui32>) -> tensor<6xui32>
    return %0 : tensor<6xui32>
  }
}
// -----
// BitwiseOr/17
module attributes {
  recorded.inputs = [dense<[-69, -1]> : tensor<2xi32>, dense<[-75, 10]> : tensor<2xi32>],
  recorded.outputs = [dense<[-65, -1]> : tensor<2xi32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> (tensor<2xi32> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*TPU"}) {
    %0 = "tf.BitwiseOr"(%arg1, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
// -----
// BitwiseOr/13
module attributes {
  recorded.inputs = [dense<[[-7]]> : tensor<1x1xi32>, dense<[[-3], [-3]]> : tensor<2x1xi32>],
  recorded.outputs = [dense<[[-3], [-3]]> : tensor<2x1xi32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}, %arg2: tensor<2x1xi32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> (tensor<2x1xi32> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=4|*CPU"}) {
    %0 = "tf.BitwiseOr"(%arg2, %arg1) : (tensor<2x1xi32>, tensor<1x1xi32>) -> tensor<2x1xi32>
    return %0 : tensor<2x1xi32>
  }
}
// -----
// BitwiseOr/7
module attributes {
  recorded.inputs = [dense<[[[7, 3, 9, 3]]]> : tensor<1x1x4xui8>, dense<[[[2, 4, 4, 2]]]> : tensor<1x1x4xui8>],
  recorded.outputs = [dense<[[[7, 7, 13, 3]]]> : tensor<1x1x4xui8>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4xui8> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x1x4xui8> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<1x1x4xui8> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %0 = "tf.BitwiseOr"(%arg1, %arg2) : (tensor<1x1x4xui8>, tensor<1x1x4xui8>) -> tensor<1x1x4xui8>
    return %0 : tensor<1x1x4xui8>
  }
}
