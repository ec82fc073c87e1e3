// StridedSlice/5
module attributes {
  recorded.inputs = [dense<"0x000040BF000000C0000060BF"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x000040BF000000C0000060BF"> : tensor<3xf32>],
  tf._default_mesh = "|x=1,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2,z=2|*CPU", tf._mesh = "|x=1,y=2,z=2|*CPU"}) -> tensor<3xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.StridedSlice"(%arg1, %cst, %cst_0, %cst_1) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
}
// -----
// StridedSlice/4
module attributes {
  recorded.inputs = [dense<[1, 1, 1, 0, 1, 1, 1, 0]> : tensor<8xui16>],
  recorded.outputs = [dense<[1, 0, 1]> : tensor<3xui16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xui16> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<3xui16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[-6, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[5, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StridedSlice"(%arg1, %cst, %cst_0, %cst_1) <{begin_mask = 0 : i64, ellipsis_mask = 2 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<8xui16>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3xui16>
    return %0 : tensor<3xui16>
  }
}
// -----
// StridedSlice/14
module attributes {
  recorded.inputs = [dense<"0xC53C59BCD8BDD4349DB5C8BC04BA76BBCCBF783C5CBAD53DAF37EF3F7F3EF9B9"> : tensor<4x4xf16>],
  recorded.outputs = [dense<"0xC53C59BCD8BDD4349DB5C8BC04BA76BBCCBF783C5CBAD53DAF37EF3F7F3EF9B9"> : tensor<4x4xf16>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf16> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<4x4xf16> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.StridedSlice"(%arg1, %cst, %cst_0, %cst_1) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<4x4xf16>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4x4xf16>
    return %0 : tensor<4x4xf16>
  }
}
// -----
// StridedSlice/12
module attributes {
  recorded.inputs = [dense<[[5, 10, 9, 7], [2, 9, 10, 3], [2, 4, 9, 8], [8, 7, 2, 7]]> : tensor<4x4xui32>],
  recorded.outputs = [dense<[[[[5, 10, 9, 7]], [[2, 9, 10, 3]], [[2, 4, 9, 8]], [[8, 7, 2, 7]]]]> : tensor<1x4x1x4xui32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xui32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<1x4x1x4xui32> {tf._default_layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<4xi64>}> : () -> tensor<4xi64>
    %cst_0 = "tf.Const"() <{value = dense<[0, 2, 0, 0]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<4xi64>}> : () -> tensor<4xi64>
    %0 = "tf.StridedSlice"(%arg1, %cst, %cst_0, %cst_1) <{begin_mask = 2 : i64, ellipsis_mask = 8 : i64, end_mask = 2 : i64, new_axis_mask = 5 : i64, shrink_axis_mask = 0 : i64}> : (tensor<4x4xui32>, tensor<4xi64>, tensor<4xi64>, tensor<4xi64>) -> tensor<1x4x1x4xui32>
    return %0 : tensor<1x4x1x4xui32>
  }
}
