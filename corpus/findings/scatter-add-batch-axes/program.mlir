module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<1x2x1xi32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}, %arg3: tensor<1x2x2xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU"}) -> tensor<2x2xf32> {
    %0 = "tf.TensorScatterAdd"(%arg1, %arg2, %arg3) <{bad_indices_policy = ""}> : (tensor<2x2xf32>, tensor<1x2x1xi32>, tensor<1x2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
