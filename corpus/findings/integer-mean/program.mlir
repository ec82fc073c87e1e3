module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<i32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Mean"(%arg1, %cst) <{keep_dims = false}> : (tensor<4xi32>, tensor<1xi32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
