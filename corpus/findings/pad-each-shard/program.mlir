module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> tensor<?xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Fill"(%cst, %arg2) : (tensor<2xi32>, tensor<i32>) -> tensor<1x2xi32>
    %1 = "tf.Pad"(%arg1, %0) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<?xf32>
    return %1 : tensor<?xf32>
  }
}
