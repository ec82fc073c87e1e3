// StatelessTruncatedNormalV2/12
module attributes {
  recorded.inputs = [dense<[8, -8]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x383F5B3F933F04BFECBCA1BE433FEDBF29BEF33E15BF24BEB8BE93BE0E3F9EBF893E4CBFD6BF6DBEAFBE92BE933ED6BDBA3D91BC6F3E"> : tensor<3x9xbf16>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<3x9xbf16> {
    %cst = "tf.Const"() <{value = dense<[3, 9]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%arg1) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessTruncatedNormalV2"(%cst, %key, %counter, %cst_0) : (tensor<2xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<3x9xbf16>
    return %0 : tensor<3x9xbf16>
  }
}
// -----
// StatelessTruncatedNormalV2/7
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x04580CBFB0BF713EAC5173BD04F05EBD8ADE913F1C5E833E0C468FBFDF84403DA750DD3F1212AFBE06868ABE28CB8ABE6E19F73EADDC50BF0415AE3E93D0D5BFBB2D373FE89EDABFE5D390BECA8981BFA2B26B3FA731F53FF2B39BBF6836ECBDECFABA3E3B7D733FE713453F8DB69BBFCB3E743FA694C93D2FE5B53E3A7C0B3F"> : tensor<2x4x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<2x4x4xf32> {
    %cst = "tf.Const"() <{value = dense<[2, 4, 4]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<[4, 19]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessTruncatedNormalV2"(%cst, %key, %counter, %cst_1) : (tensor<3xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<2x4x4xf32>
    return %0 : tensor<2x4x4xf32>
  }
}
// -----
// StatelessTruncatedNormalV2/20
module attributes {
  recorded.inputs = [dense<[9, 3]> : tensor<2xui64>],
  recorded.outputs = [dense<"0x0A3BB2BB3CB6003DB038573892BDA439B138243533B8F7BC35B6283954BB473DF336FCBECC393033BE37F6B35AB7E338C4B8923CE0A05C390F3D003C96BB1433423D6A39923A91B9663879BB68B7B4B3D034C0B4DF29363CC1B9E13A703C72B89A3A3A332E3DB0B4ABBDD03C60BEF53796AC5E3D1138653703BC8C31823C2A3C"> : tensor<8x4x2xf16>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui64> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> tensor<8x4x2xf16> {
    %cst = "tf.Const"() <{value = dense<[8, 4, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<18446744073709551613> : tensor<1xui64>}> : () -> tensor<1xui64>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessTruncatedNormalV2"(%cst, %cst_0, %arg1, %cst_1) : (tensor<3xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<8x4x2xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x,unsharded, mesh:|x=4,y=2|*TPU"}> : (tensor<8x4x2xf16>) -> tensor<8x4x2xf16>
    return %1 : tensor<8x4x2xf16>
  }
}
// -----
// StatelessTruncatedNormalV2/3
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0xBB9DA7BFE528FC3EE32E9DBC53C3DDBE159CF6BEE96DB1BDE044DFBF55888B3F825A42BF5204A7BE1CDDB9BD3D09D2BB88F633BFC7C9B5BE7734733F573D6A3F5BB5ADBFC116B13FB061BCBF91FD39BEE6D8F73ED825913F378A04BF7BD9E6BD43DCCA3ED30C64BF9E8A99BF8CCD923E8D95EBBFE6C12D3F320A593E853D30BFBDDA133F41B2CB3DA85B483FFAFE3A3FF74788BE0C5893BF32A9493F140AE83DD95FEE3D57D7973DD037A93F9BD9693FC7FDB4BEF8A41E3E8896043FFC62E13E83E3613F5C24FEBE3B73873D704C96BF007F7FBF47C545BE8561C9BF0CC915BFAE48E33F3175A23F0A642C3FD90F783F1696BB3EBA7F963FD615DE3E1278EE3F00EF803EAF0EC43FF69E84BE614AC13F7518C7BECCC444BED1F80A3E09CEC53EA40CE73D962DE3BE0057933E3521E73EECA5333F86D1E3BD9F45073FB0FA52BFBEAC323F9EC84F3E10DC7F3E9D3D2DBF1E2DA2BE61A7C13FDF5DB8BF690DFBBE01CE0C3D6B2DC33EBE7C9EBEE49CC6BCE9AD1E3F5C1197BE8343A5BF788235BFA78B853F0261073F405F3DBFF5A3853F08806EBFB5521CBFA8E6E43E89E046BFAAE8B3BEF983A33EEC4AC33FD14EC33F2DCE98BD6F53143F958F993FE2592FBF949A9BBF4B3527BDE3CC61BE1498273F5CA485BF068161BE2BA0863FA3F375BEFACE773FE785BCBF0D1BC23E6D9534BFDC1068BEB4FA4BBE2DCE8A3FCF4C303F"> : tensor<2x4x4x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<2x4x4x4xf32> {
    %cst = "tf.Const"() <{value = dense<[2, 4, 4, 4]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<[69, 81]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Relayout"(%cst_0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<2xi32>) -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%0) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.StatelessTruncatedNormalV2"(%cst, %key, %counter, %cst_1) : (tensor<4xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<2x4x4x4xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<2x4x4x4xf32>) -> tensor<2x4x4x4xf32>
    return %2 : tensor<2x4x4x4xf32>
  }
}
