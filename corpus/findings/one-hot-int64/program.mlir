module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) -> tensor<2x2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.OneHot"(%arg1, %cst, %cst_1, %cst_0) <{axis = -1 : i64}> : (tensor<2xi64>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<2x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
    return %1 : tensor<2x2xf32>
  }
}
