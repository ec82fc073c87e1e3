// One device's product overflows before it meets the zero that the other holds.
module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x8x1x6xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Prod"(%arg1, %cst) <{keep_dims = true}> : (tensor<1x4x8x1x6xf32>, tensor<1xi32>) -> tensor<1x4x8x1x1xf32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Cumprod"(%0, %cst_0) <{exclusive = false, reverse = false}> : (tensor<1x4x8x1x1xf32>, tensor<i32>) -> tensor<1x4x8x1x1xf32>
    %cst_1 = "tf.Const"() <{value = dense<[[[[[0.000000e+00, -3.000000e+00, -3.000000e+00, 3.000000e+00]]], [[[0.000000e+00, -3.000000e+00, 1.000000e+00, -3.000000e+00]]], [[[-1.000000e+00, 0.000000e+00, 1.000000e+00, 0.000000e+00]]], [[[2.000000e+00, -1.000000e+00, -1.000000e+00, 4.000000e+00]]]]]> : tensor<1x4x1x1x4xf32>}> : () -> tensor<1x4x1x1x4xf32>
    %2 = "tf.BatchMatMulV2"(%1, %cst_1) <{adj_x = true, adj_y = false}> : (tensor<1x4x8x1x1xf32>, tensor<1x4x1x1x4xf32>) -> tensor<1x4x8x1x4xf32>
    %cst_2 = "tf.Const"() <{value = dense<[3, 2, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %3 = "tf.Prod"(%2, %cst_2) <{keep_dims = false}> : (tensor<1x4x8x1x4xf32>, tensor<3xi32>) -> tensor<1x4xf32>
    %cst_3 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %4 = "tf.Cumprod"(%3, %cst_3) <{exclusive = false, reverse = false}> : (tensor<1x4xf32>, tensor<i32>) -> tensor<1x4xf32>
    return %4 : tensor<1x4xf32>
  }
}
