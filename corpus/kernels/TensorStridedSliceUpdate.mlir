// TensorStridedSliceUpdate/7
module attributes {
  recorded.inputs = [dense<"0x0000903F000000BF0000B0BF"> : tensor<3x1xf32>, dense<"0x0000003E0000B03F0000C03E"> : tensor<3x1xf32>],
  recorded.outputs = [dense<"0x0000003E0000B03F0000C03E"> : tensor<3x1xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<3x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<3x1xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.TensorStridedSliceUpdate"(%arg1, %cst, %cst_0, %cst_1, %arg2) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 3 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x1xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<3x1xf32>) -> tensor<3x1xf32>
    return %0 : tensor<3x1xf32>
  }
}
// -----
// TensorStridedSliceUpdate/0
module attributes {
  recorded.inputs = [dense<[[[-8, 9, 0, -9, -2, 9]], [[-3, -8, 3, -5, 7, 5]], [[8, 0, 6, -4, 7, -1]], [[-8, 7, -4, 3, -2, 5]]]> : tensor<4x1x6xi32>, dense<[[-6], [5], [8], [-2]]> : tensor<4x1xi32>],
  recorded.outputs = [dense<[[[-8, 9, 0, -9, -2, -6]], [[-3, -8, 3, -5, 7, 5]], [[8, 0, 6, -4, 7, 8]], [[-8, 7, -4, 3, -2, -2]]]> : tensor<4x1x6xi32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x6xi32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<4x1xi32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<4x1x6xi32> {tf._default_layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[0, 5]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_0 = "tf.Const"() <{value = dense<[0, 6]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.TensorStridedSliceUpdate"(%arg1, %cst, %cst_0, %cst_1, %arg2) <{begin_mask = 0 : i64, ellipsis_mask = 1 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<4x1x6xi32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>, tensor<4x1xi32>) -> tensor<4x1x6xi32>
    return %0 : tensor<4x1x6xi32>
  }
}
// -----
// TensorStridedSliceUpdate/18
module attributes {
  recorded.inputs = [dense<[[1, 5], [4, 7], [3, 1]]> : tensor<3x2xui16>, dense<[-9, 3, -8]> : tensor<3xi32>, dense<[[[4]], [[5]]]> : tensor<2x1x1xui16>],
  recorded.outputs = [dense<[[1, 5], [4, 5], [3, 4]]> : tensor<3x2xui16>],
  tf._default_mesh = "|x=1,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xui16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=3|*TPU", tf._mesh = "|x=1,y=3|*TPU"}, %arg2: tensor<3xi32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3|*TPU", tf._mesh = "|x=1,y=3|*TPU"}, %arg3: tensor<2x1x1xui16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1,y=3|*TPU", tf._mesh = "|x=1,y=3|*TPU"}) -> tensor<3x2xui16> {
    %cst = "tf.Const"() <{value = dense<[3, -1, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[-3, 2, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_1 = "tf.Const"() <{value = dense<[-1, 1, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tf.TensorStridedSliceUpdate"(%arg1, %0, %cst_0, %cst_1, %arg3) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 4 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x2xui16>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<2x1x1xui16>) -> tensor<3x2xui16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x,unsharded, mesh:|x=1,y=3|*TPU"}> : (tensor<3x2xui16>) -> tensor<3x2xui16>
    return %2 : tensor<3x2xui16>
  }
}
// -----
// TensorStridedSliceUpdate/11
module attributes {
  recorded.inputs = [dense<"0xB8984CB8765DFEBF142060602D06D0BF139961A8EE0EF13FEA03AF9236DFF9BF984E248C172EFFBFCF45947BDEF1FFBF"> : tensor<1x1x3xcomplex<f64>>, dense<[5, 2, 6, -1, -3]> : tensor<5xi32>, dense<"0xF488CAFB6604F5BF33002F4158DDFFBF"> : tensor<1x1x1x1xcomplex<f64>>],
  recorded.outputs = [dense<"0xF488CAFB6604F5BF33002F4158DDFFBF139961A8EE0EF13FEA03AF9236DFF9BF984E248C172EFFBFCF45947BDEF1FFBF"> : tensor<1x1x3xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x3xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<5xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<1x1x1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x1x3xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<[-1, 0, 0, 0, 0]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<5xi32>, tensor<5xi32>, tensor<5xi32>) -> tensor<5xi32>
    %cst_0 = "tf.Const"() <{value = dense<[2, 2, 1, 0, 0]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %cst_1 = "tf.Const"() <{value = dense<[1, 2, 1, 1, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %1 = "tf.TensorStridedSliceUpdate"(%arg1, %0, %cst_0, %cst_1, %arg3) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 24 : i64, shrink_axis_mask = 4 : i64}> : (tensor<1x1x3xcomplex<f64>>, tensor<5xi32>, tensor<5xi32>, tensor<5xi32>, tensor<1x1x1x1xcomplex<f64>>) -> tensor<1x1x3xcomplex<f64>>
    return %1 : tensor<1x1x3xcomplex<f64>>
  }
}
