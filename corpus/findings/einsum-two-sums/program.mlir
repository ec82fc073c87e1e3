module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<f32> {
    %0 = "tf.Einsum"(%arg1, %arg2) <{equation = "i,j->"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
