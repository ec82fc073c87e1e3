module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi1> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<i64> {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Where"(%arg1) : (tensor<4xi1>) -> tensor<?x1xi64>
    %1 = "tf.Sum"(%0, %cst) <{keep_dims = false}> : (tensor<?x1xi64>, tensor<2xi32>) -> tensor<i64>
    return %1 : tensor<i64>
  }
}
