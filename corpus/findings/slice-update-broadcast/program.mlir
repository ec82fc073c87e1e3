module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> tensor<2x2xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.TensorStridedSliceUpdate"(%arg1, %cst, %cst_0, %cst_1, %arg2) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<f32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
