// BitwiseXor/19
module attributes {
  recorded.inputs = [dense<[5, -4, -6, 0, 7, 6, -7, 5, -1]> : tensor<9xi32>, dense<[0, 6, 4, -1, 0, 0, -1, 1, 6]> : tensor<9xi32>],
  recorded.outputs = [dense<[5, -6, -2, -1, 7, 6, 6, 4, -7]> : tensor<9xi32>],
  tf._default_mesh = "|x=1,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xi32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3,z=1|*CPU", tf._mesh = "|x=1,y=3,z=1|*CPU"}, %arg2: tensor<9xi32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3,z=1|*CPU", tf._mesh = "|x=1,y=3,z=1|*CPU"}) -> tensor<9xi32> {
    %0 = "tf.BitwiseXor"(%arg2, %arg1) : (tensor<9xi32>, tensor<9xi32>) -> tensor<9xi32>
    return %0 : tensor<9xi32>
  }
}
// -----
// BitwiseXor/22
module attributes {
  recorded.inputs = [dense<[[3, -5, -1, 1], [2, 6, -8, 1]]> : tensor<2x4xi32>, dense<[[-8, 5, -9, 7], [-3, -5, -9, 7]]> : tensor<2x4xi32>],
  recorded.outputs = [dense<[[-5, -2, 8, 6], [-1, -3, 15, 6]]> : tensor<2x4xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xi32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2x4xi32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xi32> {
    %0 = "tf.BitwiseXor"(%arg2, %arg1) : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
    return %0 : tensor<2x4xi32>
  }
}
// -----
// BitwiseXor/11
module attributes {
  recorded.inputs = [dense<[[7, 5, 4, 10], [3, 4, 4, 6], [3, 2, 4, 8], [2, 7, 10, 7]]> : tensor<4x4xui8>, dense<[[4, 5, 4, 3]]> : tensor<1x4xui8>],
  recorded.outputs = [dense<[[3, 0, 0, 9], [7, 1, 0, 5], [7, 7, 0, 11], [6, 2, 14, 4]]> : tensor<4x4xui8>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xui8> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x4xui8> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4x4xui8> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.BitwiseXor"(%arg1, %arg2) : (tensor<4x4xui8>, tensor<1x4xui8>) -> tensor<4x4xui8>
    return %0 : tensor<4x4xui8>
  }
}
// -----
// BitwiseXor/13
module attributes {
  recorded.inputs = [dense<[[[2, 2, 3, 4], [4, 7, 7, 5]], [[2, 5, 2, 8], [10, 9, 6, 7]]]> : tensor<2x2x4xui64>, dense<[[[7, 10, 8, 6], [4, 5, 3, 2]], [[10, 5, 9, 3], [9, 6, 10, 4]]]> : tensor<2x2x4xui64>],
  recorded.outputs = [dense<[[[5, 8, 11, 2], [0, 2, 4, 7]], [[8, 0, 11, 11], [3, 15, 12, 3]]]> : tensor<2x2x4xui64>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x4xui64> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}, %arg2: tensor<2x2x4xui64> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> (tensor<2x2x4xui64> {tf._default_layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=2,z=3|*CPU"}) {
    %0 = "tf.BitwiseXor"(%arg1, %arg2) : (tensor<2x2x4xui64>, tensor<2x2x4xui64>) -> tensor<2x2x4xui64>
    return %0 : tensor<2x2x4xui64>
  }
}
