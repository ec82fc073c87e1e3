// TensorScatterUpdate/23
module attributes {
  recorded.inputs = [dense<[62]> : tensor<1xui64>, dense<[68]> : tensor<1xui64>],
  recorded.outputs = [dense<[68]> : tensor<1xui64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1xui64> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
    %0 = "tf.TensorScatterUpdate"(%arg1, %cst, %arg2) : (tensor<1xui64>, tensor<1x1xi32>, tensor<1xui64>) -> tensor<1xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}> : (tensor<1xui64>) -> tensor<1xui64>
    return %1 : tensor<1xui64>
  }
}
// -----
// TensorScatterUpdate/6
module attributes {
  recorded.inputs = [dense<[[6, 10, 6, 5], [5, 7, 10, 1], [6, 4, 3, 8]]> : tensor<3x4xui8>, dense<[9, 10, 8, 2]> : tensor<4xui8>],
  recorded.outputs = [dense<[[9, 10, 6, 8], [2, 7, 10, 1], [6, 4, 3, 8]]> : tensor<3x4xui8>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4xui8> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}, %arg2: tensor<4xui8> {tf._layout = "sharding_specs:z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<3x4xui8> {
    %cst = "tf.Const"() <{value = dense<[[0, 0], [1, 2], [0, 3], [1, 0]]> : tensor<4x2xi64>}> : () -> tensor<4x2xi64>
    %0 = "tf.TensorScatterUpdate"(%arg1, %cst, %arg2) : (tensor<3x4xui8>, tensor<4x2xi64>, tensor<4xui8>) -> tensor<3x4xui8>
    return %0 : tensor<3x4xui8>
  }
}
// -----
// TensorScatterUpdate/4
module attributes {
  recorded.inputs = [dense<"0x0000003F0000003F000080BF000000000000003F0000003F0000008000000080"> : tensor<4x2xf32>, dense<"0x0000003F0000003F0000003F0000803F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000803F0000003F000080BF0000003F0000003F0000003F000000800000003F"> : tensor<4x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4x2xf32> {
    %cst = "tf.Const"() <{value = dense<[[1, 1], [3, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>}> : () -> tensor<4x2xi32>
    %0 = "tf.TensorScatterUpdate"(%arg1, %cst, %arg2) : (tensor<4x2xf32>, tensor<4x2xi32>, tensor<4xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
}
// -----
// TensorScatterUpdate/0
module attributes {
  recorded.inputs = [dense<"0x2F3FA73F853FA9BDBEBEB3BDA13F43BECC3FA83FDFBF183F14BFE93F38BE663F"> : tensor<4x4xbf16>],
  recorded.outputs = [dense<"0x00C000C0853FA9BDBEBEB3BDA13F43BECC3FA83F4040183F4040E93F00000040"> : tensor<4x4xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xbf16> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x4xbf16> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[2, 2], [3, 3], [3, 0], [0, 0], [3, 2], [0, 1]]> : tensor<6x2xi32>}> : () -> tensor<6x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[3.000000e+00, 2.000000e+00, 3.000000e+00, -2.000000e+00, 0.000000e+00, -2.000000e+00]> : tensor<6xbf16>}> : () -> tensor<6xbf16>
    %0 = "tf.TensorScatterUpdate"(%arg1, %cst, %cst_0) : (tensor<4x4xbf16>, tensor<6x2xi32>, tensor<6xbf16>) -> tensor<4x4xbf16>
    return %0 : tensor<4x4xbf16>
  }
}
