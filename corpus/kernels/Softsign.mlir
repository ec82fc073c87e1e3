// Softsign/19
module attributes {
  recorded.inputs = [dense<"0x0374AFBF0A9CB3BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x2B0414BFB07915BF"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Softsign"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Softsign/4
module attributes {
  recorded.inputs = [dense<"0x00000080000000800000C03E000000BE0000C0BE0000A03F"> : tensor<2x3xf32>],
  recorded.outputs = [dense<"0x0000008000000080E9A28B3E398EE3BDE9A28BBEE4380E3F"> : tensor<2x3xf32>],
  tf._default_mesh = "|x=1,y=2,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2,z=4|*CPU", tf._mesh = "|x=1,y=2,z=4|*CPU"}) -> tensor<2x3xf32> {
    %0 = "tf.Softsign"(%arg1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
}
// -----
// Softsign/5
module attributes {
  recorded.inputs = [dense<"0x4EBFA7BEC3BFAF3FBFBF863EF33FD83F5A3F"> : tensor<1x9xbf16>],
  recorded.outputs = [dense<"0xE4BE7BBE1ABF133F19BF543E273F213FEB3E"> : tensor<1x9xbf16>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<1x9xbf16> {
    %0 = "tf.Softsign"(%arg1) : (tensor<1x9xbf16>) -> tensor<1x9xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*CPU"}> : (tensor<1x9xbf16>) -> tensor<1x9xbf16>
    return %1 : tensor<1x9xbf16>
  }
}
// -----
// Softsign/22
module attributes {
  recorded.inputs = [dense<"0x0000903F000020BF0000A0BF0000A03F0000C03E0000003E0000003F000000BF000080BF0000403F0000C03E0000E0BF0000803F0000403F000040BF000060BF0000403F0000F03F000040BF0000403F0000D03F0000203F0000903F0000203F"> : tensor<6x4xf32>],
  recorded.outputs = [dense<"0x8887073F4FECC4BEE4380EBFE4380E3FE9A28B3E398EE33DABAAAA3EABAAAABE000000BFB76DDB3EE9A28B3EBAE822BF0000003FB76DDB3EB76DDBBEEFEEEEBEB76DDB3EDFF4263FB76DDBBEB76DDB3EE8791E3F4FECC43E8887073F4FECC43E"> : tensor<6x4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<6x4xf32> {
    %0 = "tf.Softsign"(%arg1) : (tensor<6x4xf32>) -> tensor<6x4xf32>
    return %0 : tensor<6x4xf32>
  }
}
