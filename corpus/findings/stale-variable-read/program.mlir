module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<*x!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg3: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Sum"(%arg2, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    "tf.AssignVariableOp"(%arg1, %0) <{validate_shape = true}> : (tensor<*x!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
    %1 = "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %2 = "tf.Sum"(%arg3, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    %3 = "tf.RealDiv"(%2, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %3 : tensor<f32>
  }
}
