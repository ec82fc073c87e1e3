// Transpose/4
module attributes {
  recorded.inputs = [dense<[-6, -3, -10, -9, -8, -5]> : tensor<6xi8>],
  recorded.outputs = [dense<[-6, -3, -10, -9, -8, -5]> : tensor<6xi8>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi8> {tf._layout = "sharding_specs:x, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> (tensor<6xi8> {tf._default_layout = "sharding_specs:x, mesh:|x=3,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.Transpose"(%arg1, %cst) : (tensor<6xi8>, tensor<1xi64>) -> tensor<6xi8>
    return %0 : tensor<6xi8>
  }
}
// -----
// Transpose/0
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000A03F0000C03F0000003F0000D03F0000A03F0000203F0000203F0000403F"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x0000E03F0000A03F0000C03F0000003F0000D03F0000A03F0000203F0000203F0000403F"> : tensor<9xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<9xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.Transpose"(%arg1, %cst) : (tensor<9xf32>, tensor<1xi64>) -> tensor<9xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=3|*CPU"}> : (tensor<9xf32>) -> tensor<9xf32>
    return %1 : tensor<9xf32>
  }
}
// -----
// Transpose/1
module attributes {
  recorded.inputs = [dense<"0x00008041000070C10000504100008041000030C100004041000040C1000070C10000A0C000000041000060C100002041000080BF00008040000000C100002041"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x00008041000030C10000A0C0000080BF000070C100004041000000410000804000005041000040C1000060C1000000C100008041000070C10000204100002041"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> (tensor<4x4xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Transpose"(%arg1, %cst) : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
// -----
// Transpose/3
module attributes {
  recorded.inputs = [dense<"0x0000803F000080BF000000BF0000803F0000803F000000BF000000BF00000000000000000000003F0000803F0000803F000000000000003F0000003F0000003F000000BF0000003F0000803F000000000000803F00000000000000BF000000BF0000003F000080BF0000003F"> : tensor<9x3xf32>],
  recorded.outputs = [dense<"0x0000803F000080BF000000BF0000803F0000803F000000BF000000BF00000000000000000000003F0000803F0000803F000000000000003F0000003F0000003F000000BF0000003F0000803F000000000000803F00000000000000BF000000BF0000003F000080BF0000003F"> : tensor<9x3xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<9x3xf32> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<2xi32>) -> tensor<2xi32>
    %1 = "tf.Transpose"(%arg1, %0) : (tensor<9x3xf32>, tensor<2xi32>) -> tensor<9x3xf32>
    return %1 : tensor<9x3xf32>
  }
}
