module attributes {tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<*x!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyGradientDescent"(%arg1, %cst, %arg2) <{use_locking = false}> : (tensor<*x!tf_type.resource<tensor<2xf32>>>, tensor<f32>, tensor<2xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource<tensor<2xf32>>>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
