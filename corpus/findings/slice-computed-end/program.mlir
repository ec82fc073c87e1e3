module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<?xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Pack"(%cst) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Pack"(%cst_0) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
    %2 = "tf.ArgMax"(%arg1, %cst) : (tensor<4xf32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.Pack"(%2) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
    %4 = "tf.StridedSlice"(%arg1, %0, %3, %1) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return %4 : tensor<?xf32>
  }
}
