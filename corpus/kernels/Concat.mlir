// Concat/16
module attributes {
  recorded.inputs = [dense<[9, 9, 3, 2, 3, 9, 6, 6]> : tensor<8xui8>, dense<[9, 7, 9, 2]> : tensor<4xui8>],
  recorded.outputs = [dense<[9, 9, 3, 2, 3, 9, 6, 6, 9, 7, 9, 2]> : tensor<12xui8>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xui8> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<4xui8> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<12xui8> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Concat"(%cst, %arg1, %arg2) : (tensor<i32>, tensor<8xui8>, tensor<4xui8>) -> tensor<12xui8>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU"}> : (tensor<12xui8>) -> tensor<12xui8>
    return %1 : tensor<12xui8>
  }
}
// -----
// Concat/13
module attributes {
  recorded.inputs = [dense<"0x0000B0BF0000E0BF000000C00000F0BF0000B0BF000000BE0000A0BF0000D0BF0000A0BF000040BF0000F0BF0000F0BF"> : tensor<12xf32>, dense<"0x0000D0BF0000E0BF000080BF000040BF0000C0BE0000B0BF000040BF000040BF0000D0BF000080BF0000E0BF0000A0BF"> : tensor<12xf32>],
  recorded.outputs = [dense<"0x0000B0BF0000E0BF000000C00000F0BF0000B0BF000000BE0000A0BF0000D0BF0000A0BF000040BF0000F0BF0000F0BF0000D0BF0000E0BF000080BF000040BF0000C0BE0000B0BF000040BF000040BF0000D0BF000080BF0000E0BF0000A0BF"> : tensor<24xf32>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xf32> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}, %arg2: tensor<12xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> tensor<24xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Concat"(%cst, %arg1, %arg2) : (tensor<i32>, tensor<12xf32>, tensor<12xf32>) -> tensor<24xf32>
    return %0 : tensor<24xf32>
  }
}
// -----
// Concat/22
module attributes {
  recorded.inputs = [dense<[[3, 10, 5, 2], [6, 3, 3, 4], [2, 9, 8, 4], [4, 9, 8, 3], [6, 6, 8, 7], [3, 1, 4, 2]]> : tensor<6x4xui32>, dense<[[2, 7, 2, 3], [8, 2, 2, 9], [3, 2, 3, 9], [7, 2, 3, 10]]> : tensor<4x4xui32>, dense<[[1, 3, 10, 1], [7, 9, 2, 4], [10, 2, 3, 3], [8, 8, 2, 8], [2, 9, 5, 6], [9, 8, 1, 1]]> : tensor<6x4xui32>],
  recorded.outputs = [dense<[[3, 10, 5, 2], [6, 3, 3, 4], [2, 9, 8, 4], [4, 9, 8, 3], [6, 6, 8, 7], [3, 1, 4, 2], [2, 7, 2, 3], [8, 2, 2, 9], [3, 2, 3, 9], [7, 2, 3, 10], [1, 3, 10, 1], [7, 9, 2, 4], [10, 2, 3, 3], [8, 8, 2, 8], [2, 9, 5, 6], [9, 8, 1, 1]]> : tensor<16x4xui32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xui32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4x4xui32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<6x4xui32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<16x4xui32> {
    %cst = "tf.Const"() <{value = dense<-2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Concat"(%cst, %arg1, %arg2, %arg3) : (tensor<i32>, tensor<6x4xui32>, tensor<4x4xui32>, tensor<6x4xui32>) -> tensor<16x4xui32>
    return %0 : tensor<16x4xui32>
  }
}
// -----
// Concat/15
module attributes {
  recorded.inputs = [dense<"0x38799008820ECDBF6A13F0038405F93F10929045FECCC83F36EA0EA10FA0E73FD47F8E4665C8DABF8C7C5BC6438ED63FBCDF2F6E7896F2BF10B1222AF253F2BF2548E77B9AD1FCBF922D5699FD48ED3FD43FA27A25F4F53F51E41673B0FAFBBF"> : tensor<6x1xcomplex<f64>>, dense<"0xE35B69FC0733FCBF4FAFCC15058CF7BF8935A7F47F9AF6BF7388FAC1D045FC3FF0EB673CC2FBC8BFA45F627DC4E7D33FA026C24FCAD4C6BF2AE0E5830FC3E03FA6123259921CE8BFDAF3197B43EEFD3F92AD88ED7B03F23F45B8E76ECA0CF83F"> : tensor<6x1xcomplex<f64>>, dense<"0x0AABEF32C85CF4BF10AE01F3B589DD3F"> : tensor<1x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x38799008820ECDBF6A13F0038405F93F10929045FECCC83F36EA0EA10FA0E73FD47F8E4665C8DABF8C7C5BC6438ED63FBCDF2F6E7896F2BF10B1222AF253F2BF2548E77B9AD1FCBF922D5699FD48ED3FD43FA27A25F4F53F51E41673B0FAFBBFE35B69FC0733FCBF4FAFCC15058CF7BF8935A7F47F9AF6BF7388FAC1D045FC3FF0EB673CC2FBC8BFA45F627DC4E7D33FA026C24FCAD4C6BF2AE0E5830FC3E03FA6123259921CE8BFDAF3197B43EEFD3F92AD88ED7B03F23F45B8E76ECA0CF83F0AABEF32C85CF4BF10AE01F3B589DD3F00000000000000000000000000000000000000000000F03F0000000000000000"> : tensor<15x1xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xcomplex<f64>> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<6x1xcomplex<f64>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg3: tensor<1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<15x1xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<[[(0.000000e+00,0.000000e+00)], [(1.000000e+00,0.000000e+00)]]> : tensor<2x1xcomplex<f64>>}> : () -> tensor<2x1xcomplex<f64>>
    %cst_0 = "tf.Const"() <{value = dense<-2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Concat"(%cst_0, %arg1, %arg2, %arg3, %cst) : (tensor<i32>, tensor<6x1xcomplex<f64>>, tensor<6x1xcomplex<f64>>, tensor<1x1xcomplex<f64>>, tensor<2x1xcomplex<f64>>) -> tensor<15x1xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU"}> : (tensor<15x1xcomplex<f64>>) -> tensor<15x1xcomplex<f64>>
    return %1 : tensor<15x1xcomplex<f64>>
  }
}
