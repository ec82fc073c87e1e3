// Rank/11
module attributes {
  recorded.inputs = [dense<"0x000000BF0000003F0000003F0000003F"> : tensor<4xf32>],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<i32> {
    %0 = "tf.Rank"(%arg1) : (tensor<4xf32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// Rank/20
module attributes {
  recorded.inputs = [dense<3> : tensor<ui16>],
  recorded.outputs = [dense<0> : tensor<i32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<ui16> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<i32> {
    %0 = "tf.Rank"(%arg1) : (tensor<ui16>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=4|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// Rank/1
module attributes {
  recorded.inputs = [dense<"0x803C"> : tensor<f16>],
  recorded.outputs = [dense<0> : tensor<i32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<i32> {
    %0 = "tf.Rank"(%arg1) : (tensor<f16>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=4|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// Rank/17
module attributes {
  recorded.inputs = [dense<"0x000000BF0000A0BF0000F03F000000C00000C03F000080BF"> : tensor<6xf32>],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<i32> {
    %0 = "tf.Rank"(%arg1) : (tensor<6xf32>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=4,y=2|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
