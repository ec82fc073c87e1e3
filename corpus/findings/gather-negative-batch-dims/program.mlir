module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<2x1xi32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) -> tensor<2x1xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.GatherV2"(%arg1, %arg2, %cst) <{batch_dims = -1 : i64}> : (tensor<2x2xf32>, tensor<2x1xi32>, tensor<i32>) -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
