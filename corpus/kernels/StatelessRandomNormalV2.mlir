// StatelessRandomNormalV2/21
module attributes {
  recorded.inputs = [dense<[3]> : tensor<1xui64>, dense<[5, 4]> : tensor<2xui64>],
  recorded.outputs = [dense<"0x5FD5D13C7C12C2BF64CABA2E2604DCBF"> : tensor<2xf64>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<2xf64> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomNormalV2"(%cst, %arg1, %arg2, %cst_0) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<2xf64>
    return %0 : tensor<2xf64>
  }
}
// -----
// StatelessRandomNormalV2/22
module attributes {
  recorded.inputs = [dense<[6]> : tensor<1xui64>, dense<[10, 3]> : tensor<2xui64>],
  recorded.outputs = [dense<"0x4EC98830464CE8BF"> : tensor<1xf64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1xf64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomNormalV2"(%cst, %arg1, %arg2, %cst_0) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<1xf64>
    return %0 : tensor<1xf64>
  }
}
// -----
// StatelessRandomNormalV2/0
module attributes {
  recorded.inputs = [dense<[-1, -9]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x20BC6FBF4A3CB2BFE7B5313A91B844B04437D4B6813AD32C433415BA2FB5BF245DBD84361C2DE3AFB43407B898BCB6BA13BB5D3C0D40693682BAE2B53036D7B1"> : tensor<4x8x1xf16>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4x8x1xf16> {
    %cst = "tf.Const"() <{value = dense<[4, 8, 1]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%arg1) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomNormalV2"(%cst, %key, %counter, %cst_0) : (tensor<3xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<4x8x1xf16>
    return %0 : tensor<4x8x1xf16>
  }
}
// -----
// StatelessRandomNormalV2/1
module attributes {
  recorded.inputs = [dense<[-9, -1]> : tensor<2xi32>],
  recorded.outputs = [dense<"0xE063143E2CD50FBF19DBA4BF5D51A83EBAB27FBFB3527FBFD83051BF59CA05C04CBC853C110C2FBF6FEB973E41728F3E92B765BD55754C3D5E072E3F369867BFFD8C76BD5A5A97BF8D367B3F30CD35BEBEA884BE474E853E7799B73D586B8BBF915A9CBE883ABCBE3B750AC0"> : tensor<9x3xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<9x3xf32> {
    %cst = "tf.Const"() <{value = dense<[9, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%arg1) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomNormalV2"(%cst, %key, %counter, %cst_0) : (tensor<2xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<9x3xf32>
    return %0 : tensor<9x3xf32>
  }
}
