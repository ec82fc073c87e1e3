module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<[[1], [9]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
    %0 = "tf.GatherNd"(%arg1, %cst) <{bad_indices_policy = "IGNORE"}> : (tensor<2xf32>, tensor<2x1xi32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
