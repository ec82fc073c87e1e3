module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) -> tensor<2x2xf32> {
    %cst = "tf.Const"() <{value = dense<[-1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Transpose"(%arg1, %cst) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
