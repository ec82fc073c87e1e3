module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:2 = "tf.Split"(%cst, %arg1) : (tensor<i32>, tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>)
    %1 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
