// Min/10
module attributes {
  recorded.inputs = [dense<[-1]> : tensor<1xi32>],
  recorded.outputs = [dense<[-1]> : tensor<1xi32>],
  tf._default_mesh = "|x=3,y=1,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}) -> (tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3,y=1,z=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.Min"(%arg1, %cst) <{keep_dims = true}> : (tensor<1xi32>, tensor<i64>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
// -----
// Min/17
module attributes {
  recorded.inputs = [dense<"0xB33F56BFD93F"> : tensor<3xbf16>],
  recorded.outputs = [dense<"0x56BF"> : tensor<1xbf16>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xbf16> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1xbf16> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Min"(%arg1, %cst) <{keep_dims = true}> : (tensor<3xbf16>, tensor<1xi32>) -> tensor<1xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU"}> : (tensor<1xbf16>) -> tensor<1xbf16>
    return %1 : tensor<1xbf16>
  }
}
// -----
// Min/12
module attributes {
  recorded.inputs = [dense<[[[[10], [61]], [[15], [10]]], [[[40], [100]], [[78], [85]]], [[[48], [86]], [[64], [9]]], [[[87], [17]], [[38], [96]]]]> : tensor<4x2x2x1xui32>],
  recorded.outputs = [dense<[[[[9]]]]> : tensor<1x1x1x1xui32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x2x1xui32> {tf._layout = "sharding_specs:x,unsharded,y,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<1x1x1x1xui32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=1,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, -3, -4, -1]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %0 = "tf.Min"(%arg1, %cst) <{keep_dims = true}> : (tensor<4x2x2x1xui32>, tensor<4xi64>) -> tensor<1x1x1x1xui32>
    return %0 : tensor<1x1x1x1xui32>
  }
}
// -----
// Min/5
module attributes {
  recorded.inputs = [dense<"0x000040C1000020C1000010410000E040000080C0000000400000C040000010C1000040C0000070410000C0400000A0C0000050C10000803F000020410000803F00004040000030410000C0C0000080BF000080BF0000C0400000E040000040400000004100007041000020C1000070C1000070C10000A0C00000E04000000040"> : tensor<4x4x2xf32>],
  recorded.outputs = [dense<"0x000040C1000020C1000050C10000A0C00000C0C0000080BF000070C1000070C1"> : tensor<4x1x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x2xf32> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x1x2xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Min"(%arg1, %cst) <{keep_dims = true}> : (tensor<4x4x2xf32>, tensor<i32>) -> tensor<4x1x2xf32>
    return %0 : tensor<4x1x2xf32>
  }
}
