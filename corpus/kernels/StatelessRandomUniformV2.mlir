// StatelessRandomUniformV2/20
module attributes {
  recorded.inputs = [dense<[10]> : tensor<1xui64>, dense<[3, 2]> : tensor<2xui64>],
  recorded.outputs = [dense<"0x602CD83A"> : tensor<2xf16>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<2xf16> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformV2"(%cst, %arg1, %arg2, %cst_0) : (tensor<1xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<2xf16>
    return %0 : tensor<2xf16>
  }
}
// -----
// StatelessRandomUniformV2/2
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x5059C63E8846DE3E8EC7233F30233F3EA0DC433F706BA03D30F2093FDC5A5C3FE8581C3F9C14013FC078743D14DD193F"> : tensor<2x2x3xf32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<2x2x3xf32> {tf._default_layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 2, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[60, 10]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformV2"(%cst, %key, %counter, %cst_1) : (tensor<3xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<2x2x3xf32>
    return %0 : tensor<2x2x3xf32>
  }
}
// -----
// StatelessRandomUniformV2/19
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x5C3F083E003E183EE03E2E3F323F6A3F603DFC3E523FA43E163F5A3F283F1E3F1E3F363F403F283EA03E00006C3FD03E603D9C3E143F723FF03E2C3FE43E983E"> : tensor<4x2x4xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<4x2x4xbf16> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[4, 2, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[31, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformV2"(%cst, %key, %counter, %cst_1) : (tensor<3xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<4x2x4xbf16>
    return %0 : tensor<4x2x4xbf16>
  }
}
// -----
// StatelessRandomUniformV2/7
module attributes {
  recorded.inputs = [dense<[24]> : tensor<1xui64>],
  recorded.outputs = [dense<"0xA81ABA3E608B383F10436B3F786B583F38F25B3E8C26093FAC95463FB64A383F9E0D743F2C54AE3ED028083E4E312E3F42581D3F2007093FC061E93C0074F13EF032743F7448123FC03B473F406FD93E4C97343F580DB13E703D613F60E8883DB4019B3E4044653D40DFDE3D50C4913D8ABD073F58118C3EA4333B3FE8F7FB3E9ACF1A3FE8C8433E8436963E2EFB4A3F2CE1893E92044D3FBAAB4B3F8CB4923E1089923E7468E03E1CF0523F50A1123FD0673A3FC6AE223F647A563F16BC123F4059163D464C683F1C48B33E30A2373EF0FFC53D0A68673F"> : tensor<3x3x6xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<3x3x6xf32> {
    %cst = "tf.Const"() <{value = dense<[3, 3, 6]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<[18446744073709551615, 4]> : tensor<2xui64>}> : () -> tensor<2xui64>
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformV2"(%cst, %arg1, %cst_0, %cst_1) : (tensor<3xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<3x3x6xf32>
    return %0 : tensor<3x3x6xf32>
  }
}
