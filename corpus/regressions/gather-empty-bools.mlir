// Empty shards all start at the same index, and are still not terms of one sum.
module attributes {tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<0xi1> {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<1xi1> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.All"(%arg1, %cst) <{keep_dims = true}> : (tensor<0xi1>, tensor<i32>) -> tensor<1xi1>
    return %0 : tensor<1xi1>
  }
}
