module attributes {tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"}) -> tensor<1x2x2xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StridedSlice"(%arg1, %cst, %cst, %cst_0) <{begin_mask = 0 : i64, ellipsis_mask = 2 : i64, end_mask = 0 : i64, new_axis_mask = 1 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2x2xf32>
    return %0 : tensor<1x2x2xf32>
  }
}
