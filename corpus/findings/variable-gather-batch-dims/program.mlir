module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<*x!tf_type.resource<tensor<2x2xf32>>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}, %arg2: tensor<2x2xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) -> tensor<2x2xf32> {
    %0 = "tf.ResourceGather"(%arg1, %arg2) <{batch_dims = 1 : i64, validate_indices = true}> : (tensor<*x!tf_type.resource<tensor<2x2xf32>>>, tensor<2x2xi32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
