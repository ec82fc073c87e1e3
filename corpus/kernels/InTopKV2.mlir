// InTopKV2/17
module attributes {
  recorded.inputs = [dense<"0x0000E0C0000080BF000060C10000E040000020C100004040000050410000204100002041"> : tensor<3x3xf32>],
  recorded.outputs = [dense<[false, true, true]> : tensor<3xi1>],
  tf._default_mesh = "|x=3,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=4|*TPU", tf._mesh = "|x=3,y=4|*TPU"}) -> tensor<3xi1> {
    %cst = "tf.Const"() <{value = dense<[3, 0, 1]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.InTopKV2"(%arg1, %cst, %cst_0) : (tensor<3x3xf32>, tensor<3xi64>, tensor<i64>) -> tensor<3xi1>
    return %0 : tensor<3xi1>
  }
}
// -----
// InTopKV2/7
module attributes {
  recorded.inputs = [dense<"0x000080BE000060BF0000903F0000C03F00000080000000000000D0BF00000000000000C00000C0BF000000400000B03F"> : tensor<2x6xf32>],
  recorded.outputs = [dense<[true, false]> : tensor<2xi1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xi1> {
    %cst = "tf.Const"() <{value = dense<[3, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.InTopKV2"(%arg1, %cst, %cst_0) : (tensor<2x6xf32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<2xi1>) -> tensor<2xi1>
    return %1 : tensor<2xi1>
  }
}
// -----
// InTopKV2/8
module attributes {
  recorded.inputs = [dense<"0x694A62BF5ACF56BFD3E8DE3E16B82ABF24648F3FA65B58BF3C6F9C3E4BC7233F28E3EC3F7ED3173F05E471BF43115ABD2BC63FBF9A6374BFA45FC4BF17E0C13F"> : tensor<4x4xf32>],
  recorded.outputs = [dense<[false, false, true, true]> : tensor<4xi1>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<4xi1> {
    %cst = "tf.Const"() <{value = dense<[-1, -2, 0, -2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%cst, %cst_0) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.InTopKV2"(%arg1, %0, %cst_1) : (tensor<4x4xf32>, tensor<4xi32>, tensor<i32>) -> tensor<4xi1>
    return %1 : tensor<4xi1>
  }
}
// -----
// InTopKV2/11
module attributes {
  recorded.inputs = [dense<"0x0000C03E0000A0BF0000A03F000020BF0000F03F0000C03F000060BF0000C03E"> : tensor<4x2xf32>],
  recorded.outputs = [dense<[true, true, true, true]> : tensor<4xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xi1> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 1, 1, 0]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xi32>) -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Relayout"(%cst_0) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<i32>) -> tensor<i32>
    %2 = "tf.InTopKV2"(%arg1, %0, %1) : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> tensor<4xi1>
    return %2 : tensor<4xi1>
  }
}
