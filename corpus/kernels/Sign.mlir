// Sign/9
module attributes {
  recorded.inputs = [dense<"0x000080BF000000410000C040000010C1"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000080BF0000803F0000803F000080BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Sign"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// Sign/22
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000803E"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x0000803F0000803F"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU"}) {
    %0 = "tf.Sign"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Sign/23
module attributes {
  recorded.inputs = [dense<[35, 7, 49, -93, -42, -1]> : tensor<6xi32>],
  recorded.outputs = [dense<[1, 1, 1, -1, -1, -1]> : tensor<6xi32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<6xi32> {
    %0 = "tf.Sign"(%arg1) : (tensor<6xi32>) -> tensor<6xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=3|*TPU"}> : (tensor<6xi32>) -> tensor<6xi32>
    return %1 : tensor<6xi32>
  }
}
// -----
// Sign/0
module attributes {
  recorded.inputs = [dense<"0x4CFE9F3F"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x0000803F"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=3,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}) -> tensor<1x1xf32> {
    %0 = "tf.Sign"(%arg1) : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded, mesh:|x=3,y=1,z=2|*CPU"}> : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %1 : tensor<1x1xf32>
  }
}
