module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0:3 = "tf.WhileRegion"(%cst, %cst, %cst_0) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>):
      %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
      %1 = "tf.Less"(%arg3, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%1) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>):
      %cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
      %cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %cst_3 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
      %1 = "tf.AddV2"(%arg3, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %2 = "tf.AddV2"(%arg4, %cst_3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      %3 = "tf.Mul"(%arg1, %2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
      %4 = "tf.Sum"(%3, %cst_1) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
      %5 = "tf.AddV2"(%arg4, %4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "tf.Yield"(%arg2, %1, %5) : (tensor<i32>, tensor<i32>, tensor<f32>) -> ()
    }) : (tensor<i32>, tensor<i32>, tensor<f32>) -> (tensor<i32>, tensor<i32>, tensor<f32>)
    return %0#2 : tensor<f32>
  }
}
