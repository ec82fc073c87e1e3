// IFFT2D/5
module attributes {
  recorded.inputs = [dense<"0x397F3ABF795514BFCAF4EBBF1851DE3FC8CFB2BF454767BFEF9FE3BF3BAA283E17C6303E9749F33FA9D7D03FD060043E9D355A3E14B3AD3FEDBEBBBF29BDF23F"> : tensor<2x4xcomplex<f32>>],
  recorded.outputs = [dense<"0xFA4A26BF7C77363FF1AED23D92A8F93E0ECC5B3EABC089BEF0B35D3D2A998ABE148749BF7CAB1BBF6257A8BE8684D8BE9A3E233E0ABA13BFBF8A013FEA66BC3E"> : tensor<2x4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x4xcomplex<f32>> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %0 = "tf.IFFT2D"(%arg1) : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    return %0 : tensor<2x4xcomplex<f32>>
  }
}
// -----
// IFFT2D/7
module attributes {
  recorded.inputs = [dense<"0x000040C1000050C10000A040000000410000C0C000004040000040C100004040000070410000104100004041000030C10000504100005041000050410000004000008040000040C0"> : tensor<1x9x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x388E6340C8719C3F3EFB7FC0B7DABCC0E8D0D8BEF4D9ACBF7EEECFC03B880640F4CFCB3FA4AA73C0868280C0539390BFA46F39BF1FC114C04252903FA24090C0094C27C0FA972C40"> : tensor<1x9x1xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1x9x1xcomplex<f32>> {
    %0 = "tf.IFFT2D"(%arg1) : (tensor<1x9x1xcomplex<f32>>) -> tensor<1x9x1xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<1x9x1xcomplex<f32>>) -> tensor<1x9x1xcomplex<f32>>
    return %1 : tensor<1x9x1xcomplex<f32>>
  }
}
// -----
// IFFT2D/19
module attributes {
  recorded.inputs = [dense<"0x9A5D6F3FC5E0F03E7BF78ABF95725ABF6CB828BF7AA6B6BF5323C33E6B1A54BF49E519BFA3F9C53DD39CE8BFD303843E6049AABE9222C6BF1E0BBDBF8C10FC3F86E5E0BFB357773E4D7CD63FECEEE8BF21749E3FAEDBC73F3A766C3F07D6CCBF"> : tensor<6x2xcomplex<f32>>],
  recorded.outputs = [dense<"0x52D75BBEDB7694BE58E7973CE5B4413E46C7AE3E7BA6E9BE3B20113FFE352B3F70A9253EEED1113ED5A0FE3E40504DBFD97F68BE4CE8B53CA2A551BD9241B23E34CFDFBE8AF5203EC3FF8C3EB011843D70CD993EC6B16E3E40DE97BE1CEE453E"> : tensor<6x2xcomplex<f32>>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xcomplex<f32>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<6x2xcomplex<f32>> {
    %0 = "tf.IFFT2D"(%arg1) : (tensor<6x2xcomplex<f32>>) -> tensor<6x2xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2|*TPU"}> : (tensor<6x2xcomplex<f32>>) -> tensor<6x2xcomplex<f32>>
    return %1 : tensor<6x2xcomplex<f32>>
  }
}
// -----
// IFFT2D/16
module attributes {
  recorded.inputs = [dense<"0x000000000000F0BF000000000000E0BF000000000000E03F0000000000000080000000000000F0BF000000000000E0BF000000000000E03F000000000000F0BF00000000000000000000000000000000000000000000F0BF000000000000E0BF000000000000E0BF0000000000000000000000000000E03F000000000000E0BF000000000000E0BF000000000000E0BF000000000000F03F000000000000E03F000000000000E0BF0000000000000080000000000000E0BF000000000000F0BF"> : tensor<2x6xcomplex<f64>>],
  recorded.outputs = [dense<"0xAAAAAAAAAAAACABF555555555555D5BF000000000000C8BFFFA1AD3DD00BB13F1A77EBC04791A4BF62D788071DD5D23F000000000000D8BF545555555555B53F7088E59AFCCECF3F1A0467648FFFCABF000000000000C8BFAA7B81C99230C3BF000000000000C0BF545555555555B5BF54555555555595BF71E6375D2CC3B63F000000000000B0BFAA08FD6CDA9EB9BF545555555555A53F000000000000603CFEFFFFFFFFFFAFBF7F686B0FF442D4BF54555555555595BFC60C64D1699EC43F"> : tensor<2x6xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<2x6xcomplex<f64>> {
    %0 = "tf.IFFT2D"(%arg1) : (tensor<2x6xcomplex<f64>>) -> tensor<2x6xcomplex<f64>>
    return %0 : tensor<2x6xcomplex<f64>>
  }
}
