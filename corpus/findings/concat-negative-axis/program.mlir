module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ConcatV2"(%arg1, %arg2, %cst) : (tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
