module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<?xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Sum"(%arg2, %cst) <{keep_dims = false}> : (tensor<2xi32>, tensor<1xi32>) -> tensor<i32>
    %1 = "tf.Fill"(%cst_0, %0) : (tensor<2xi32>, tensor<i32>) -> tensor<1x2xi32>
    %2 = "tf.Pad"(%arg1, %1) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<?xf32>
    return %2 : tensor<?xf32>
  }
}
