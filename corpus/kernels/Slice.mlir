// Slice/13
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x000080BF"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<1x1xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.Slice"(%arg1, %cst, %cst_0) : (tensor<1x1xf32>, tensor<2xi64>, tensor<2xi64>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
// -----
// Slice/14
module attributes {
  recorded.inputs = [dense<"0xA0BF80BF60BFD0BFC0BFF0BF"> : tensor<6xbf16>],
  recorded.outputs = [dense<"0xA0BF80BF60BFD0BFC0BFF0BF"> : tensor<6xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xbf16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<6xbf16> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<6> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.Slice"(%arg1, %cst, %cst_0) : (tensor<6xbf16>, tensor<1xi64>, tensor<1xi64>) -> tensor<6xbf16>
    return %0 : tensor<6xbf16>
  }
}
// -----
// Slice/4
module attributes {
  recorded.inputs = [dense<"0x0000A0C0000020410000E0C0000010C1000020C1000040C00000C0C00000E040"> : tensor<4x2xf32>],
  recorded.outputs = [dense<"0x0000A0C0000020410000E0C0000010C1000020C1000040C00000C0C00000E040"> : tensor<4x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x2xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Slice"(%arg1, %cst, %cst_0) : (tensor<4x2xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
}
// -----
// Slice/20
module attributes {
  recorded.inputs = [dense<[1, 1, 1, 1]> : tensor<4xui32>, dense<[-1]> : tensor<1xi32>],
  recorded.outputs = [dense<[1, 1]> : tensor<2xui32>],
  tf._default_mesh = "|x=4,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui32> {tf._layout = "sharding_specs:z, mesh:|x=4,y=2,z=2|*TPU", tf._mesh = "|x=4,y=2,z=2|*TPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2,z=2|*TPU", tf._mesh = "|x=4,y=2,z=2|*TPU"}) -> tensor<2xui32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.ClipByValue"(%arg2, %cst_0, %cst_0) : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %1 = "tf.Slice"(%arg1, %cst, %0) : (tensor<4xui32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xui32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:y, mesh:|x=4,y=2,z=2|*TPU"}> : (tensor<2xui32>) -> tensor<2xui32>
    return %2 : tensor<2xui32>
  }
}
