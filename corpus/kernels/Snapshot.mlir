// Snapshot/9
module attributes {
  recorded.inputs = [dense<[5, 6, 5, 10]> : tensor<4xui16>],
  recorded.outputs = [dense<[5, 6, 5, 10]> : tensor<4xui16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui16> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<4xui16> {
    %0 = "tf.Snapshot"(%arg1) : (tensor<4xui16>) -> tensor<4xui16>
    return %0 : tensor<4xui16>
  }
}
// -----
// Snapshot/14
module attributes {
  recorded.inputs = [dense<3> : tensor<i64>],
  recorded.outputs = [dense<3> : tensor<i64>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i64> {tf._layout = "sharding_specs: mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> tensor<i64> {
    %0 = "tf.Snapshot"(%arg1) : (tensor<i64>) -> tensor<i64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=4,y=1|*CPU"}> : (tensor<i64>) -> tensor<i64>
    return %1 : tensor<i64>
  }
}
// -----
// Snapshot/12
module attributes {
  recorded.inputs = [dense<[[7, 8], [5, 8], [7, 10], [7, 8], [2, 9], [5, 10]]> : tensor<6x2xui32>],
  recorded.outputs = [dense<[[7, 8], [5, 8], [7, 10], [7, 8], [2, 9], [5, 10]]> : tensor<6x2xui32>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xui32> {tf._layout = "sharding_specs:z,x, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<6x2xui32> {
    %0 = "tf.Snapshot"(%arg1) : (tensor<6x2xui32>) -> tensor<6x2xui32>
    return %0 : tensor<6x2xui32>
  }
}
// -----
// Snapshot/7
module attributes {
  recorded.inputs = [dense<"0x0000203F0000C03F0000D03F0000003F0000003E0000803F0000903F0000D03F"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x0000203F0000C03F0000D03F0000003F0000003E0000803F0000903F0000D03F"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xf32> {
    %0 = "tf.Snapshot"(%arg1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU"}> : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
}
