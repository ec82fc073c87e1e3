module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> tensor<i32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Sum"(%arg1, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    %1 = "tf.Cast"(%0) <{Truncate = false}> : (tensor<f32>) -> tensor<i32>
    %2 = "tf.AddV2"(%1, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    return %2 : tensor<i32>
  }
}
