// EnsureShape/21
module attributes {
  recorded.inputs = [dense<[29, 10, 51, 46, 73]> : tensor<5xui64>],
  recorded.outputs = [dense<[29, 10, 51, 46, 73]> : tensor<5xui64>],
  tf._default_mesh = "|x=1,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5xui64> {tf._layout = "sharding_specs:x, mesh:|x=1,y=4,z=2|*CPU", tf._mesh = "|x=1,y=4,z=2|*CPU"}) -> tensor<5xui64> {
    %0 = "tf.EnsureShape"(%arg1) : (tensor<5xui64>) -> tensor<5xui64>
    return %0 : tensor<5xui64>
  }
}
// -----
// EnsureShape/15
module attributes {
  recorded.inputs = [dense<[-6]> : tensor<1xi8>],
  recorded.outputs = [dense<[-6]> : tensor<1xi8>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi8> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<1xi8> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU"}) {
    %0 = "tf.EnsureShape"(%arg1) : (tensor<1xi8>) -> tensor<1xi8>
    return %0 : tensor<1xi8>
  }
}
// -----
// EnsureShape/12
module attributes {
  recorded.inputs = [dense<[[2, 9, 10, 10], [9, 10, 7, 8]]> : tensor<2x4xui32>],
  recorded.outputs = [dense<[[2, 9, 10, 10], [9, 10, 7, 8]]> : tensor<2x4xui32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xui32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xui32> {
    %0 = "tf.EnsureShape"(%arg1) : (tensor<2x4xui32>) -> tensor<2x4xui32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<2x4xui32>) -> tensor<2x4xui32>
    return %1 : tensor<2x4xui32>
  }
}
// -----
// EnsureShape/11
module attributes {
  recorded.inputs = [dense<[[[5, 10, 4, 3], [9, 5, 10, 8]], [[7, 7, 9, 9], [1, 8, 5, 3]], [[3, 4, 2, 7], [8, 2, 2, 7]], [[7, 8, 3, 8], [5, 1, 9, 4]]]> : tensor<4x2x4xui16>],
  recorded.outputs = [dense<[[[5, 10, 4, 3], [9, 5, 10, 8]], [[7, 7, 9, 9], [1, 8, 5, 3]], [[3, 4, 2, 7], [8, 2, 2, 7]], [[7, 8, 3, 8], [5, 1, 9, 4]]]> : tensor<4x2x4xui16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x4xui16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4x2x4xui16> {tf._default_layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.EnsureShape"(%arg1) : (tensor<4x2x4xui16>) -> tensor<4x2x4xui16>
    return %0 : tensor<4x2x4xui16>
  }
}
