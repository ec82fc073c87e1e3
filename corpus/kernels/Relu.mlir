// Relu/12
module attributes {
  recorded.inputs = [dense<[9, 5, 2, 5]> : tensor<4xi32>],
  recorded.outputs = [dense<[9, 5, 2, 5]> : tensor<4xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xi32> {
    %0 = "tf.Relu"(%arg1) : (tensor<4xi32>) -> tensor<4xi32>
    return %0 : tensor<4xi32>
  }
}
// -----
// Relu/13
module attributes {
  recorded.inputs = [dense<[[52], [3], [33], [58]]> : tensor<4x1xui16>],
  recorded.outputs = [dense<[[52], [3], [33], [58]]> : tensor<4x1xui16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xui16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x1xui16> {
    %0 = "tf.Relu"(%arg1) : (tensor<4x1xui16>) -> tensor<4x1xui16>
    return %0 : tensor<4x1xui16>
  }
}
// -----
// Relu/17
module attributes {
  recorded.inputs = [dense<"0x0000403F0000803F0000C03E0000C03E0000403F0000D03F000080BE00000080"> : tensor<8xf32>],
  recorded.outputs = [dense<"0x0000403F0000803F0000C03E0000C03E0000403F0000D03F0000000000000000"> : tensor<8xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<8xf32> {
    %0 = "tf.Relu"(%arg1) : (tensor<8xf32>) -> tensor<8xf32>
    return %0 : tensor<8xf32>
  }
}
// -----
// Relu/2
module attributes {
  recorded.inputs = [dense<[7, 1, 4, 5]> : tensor<4xui32>],
  recorded.outputs = [dense<[7, 1, 4, 5]> : tensor<4xui32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xui32> {
    %0 = "tf.Relu"(%arg1) : (tensor<4xui32>) -> tensor<4xui32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4xui32>) -> tensor<4xui32>
    return %1 : tensor<4xui32>
  }
}
