module attributes {tf._default_mesh = "|y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<*x!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:unsharded, mesh:|y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyGradientDescent"(%arg1, %cst, %arg2) <{use_locking = false}> : (tensor<*x!tf_type.resource<tensor<2xf32>>>, tensor<f32>, tensor<2xf32>) -> ()
    return
  }
}
