module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Pack"(%arg1, %arg2) <{axis = 0 : i64}> : (tensor<f32>, tensor<f32>) -> tensor<2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
