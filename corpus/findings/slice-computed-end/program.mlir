module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}, %arg3: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}, %arg4: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) -> tensor<?xf32> {
    %0 = "tf.Pack"(%arg2) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<1xi32>
    %1 = "tf.StridedSlice"(%arg1, %arg4, %0, %arg3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return %1 : tensor<?xf32>
  }
}
