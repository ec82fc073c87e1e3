module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.RealDiv"(%cst, %0) : (tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
