module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<0xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<0xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.StridedSlice"(%arg1, %cst, %cst_0, %cst) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<0xcomplex<f32>>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<0xcomplex<f32>>
    return %0 : tensor<0xcomplex<f32>>
  }
}
