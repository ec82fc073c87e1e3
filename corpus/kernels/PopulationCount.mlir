// PopulationCount/17
module attributes {
  recorded.inputs = [dense<[[2, 7], [10, 8]]> : tensor<2x2xi32>],
  recorded.outputs = [dense<[[1, 3], [2, 1]]> : tensor<2x2xui8>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xi32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2x2xui8> {
    %0 = "tf.PopulationCount"(%arg1) : (tensor<2x2xi32>) -> tensor<2x2xui8>
    return %0 : tensor<2x2xui8>
  }
}
// -----
// PopulationCount/10
module attributes {
  recorded.inputs = [dense<[[8, 2, 2, 3], [9, 10, 10, 2]]> : tensor<2x4xui64>],
  recorded.outputs = [dense<[[1, 1, 1, 2], [2, 2, 2, 1]]> : tensor<2x4xui8>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xui8> {
    %0 = "tf.PopulationCount"(%arg1) : (tensor<2x4xui64>) -> tensor<2x4xui8>
    return %0 : tensor<2x4xui8>
  }
}
// -----
// PopulationCount/23
module attributes {
  recorded.inputs = [dense<[-4, 4]> : tensor<2xi16>],
  recorded.outputs = [dense<[14, 1]> : tensor<2xui8>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2xui8> {
    %0 = "tf.PopulationCount"(%arg1) : (tensor<2xi16>) -> tensor<2xui8>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<2xui8>) -> tensor<2xui8>
    return %1 : tensor<2xui8>
  }
}
// -----
// PopulationCount/3
module attributes {
  recorded.inputs = [dense<[[6, 2], [10, 6], [6, 5], [9, 2]]> : tensor<4x2xi32>],
  recorded.outputs = [dense<[[2, 1], [2, 2], [2, 2], [2, 1]]> : tensor<4x2xui8>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xi32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4x2xui8> {
    %0 = "tf.PopulationCount"(%arg1) : (tensor<4x2xi32>) -> tensor<4x2xui8>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}> : (tensor<4x2xui8>) -> tensor<4x2xui8>
    return %1 : tensor<4x2xui8>
  }
}
