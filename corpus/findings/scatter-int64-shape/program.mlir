module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xi64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.ScatterNd"(%arg1, %arg2, %cst) <{bad_indices_policy = ""}> : (tensor<1x1xi64>, tensor<1xf32>, tensor<1xi64>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
