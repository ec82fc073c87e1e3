module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Sum"(%arg1, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    %1 = "tf.IfRegion"(%arg2) <{is_stateless = true}> ({
      %3 = "tf.Mul"(%arg1, %0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
      "tf.Yield"(%3) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%arg1) : (tensor<2xf32>) -> ()
    }) : (tensor<i1>) -> tensor<2xf32>
    %2 = "tf.Sum"(%1, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    return %2 : tensor<f32>
  }
}
