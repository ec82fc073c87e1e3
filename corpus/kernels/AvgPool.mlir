// AvgPool/5
module attributes {
  recorded.inputs = [dense<"0x000000BF0000803F0000803F000000BF"> : tensor<1x4x1x1xf32>],
  recorded.outputs = [dense<"0x000000BF000000BF"> : tensor<1x2x1x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x1x1xf32> {tf._layout = "sharding_specs:unsharded,y,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1x2x1x1xf32> {tf._default_layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.AvgPool"(%arg1) <{data_format = "NHWC", ksize = [1, 1, 3, 1], padding = "SAME", strides = [1, 3, 1, 1]}> : (tensor<1x4x1x1xf32>) -> tensor<1x2x1x1xf32>
    return %0 : tensor<1x2x1x1xf32>
  }
}
// -----
// AvgPool/12
module attributes {
  recorded.inputs = [dense<"0x0000003F0000803F0000803F000000BF000000BF000000BF000000000000003F000080BF00000080000000BF000080BF0000803F00000080000000800000003F"> : tensor<1x1x4x4xf32>],
  recorded.outputs = [dense<"0xABAAAABD0000000000000000ABAAAABDABAA2ABEABAA2ABE398EE3BDABAAAABD"> : tensor<1x1x2x4xf32>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y,z, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) -> (tensor<1x1x2x4xf32> {tf._default_layout = "sharding_specs:unsharded,z,unsharded,x, mesh:|x=4,y=4,z=1|*CPU"}) {
    %0 = "tf.AvgPool"(%arg1) <{data_format = "NCHW", ksize = [1, 1, 4, 3], padding = "SAME", strides = [1, 1, 2, 1]}> : (tensor<1x1x4x4xf32>) -> tensor<1x1x2x4xf32>
    return %0 : tensor<1x1x2x4xf32>
  }
}
// -----
// AvgPool/19
module attributes {
  recorded.inputs = [dense<"0x003C003800BC00BC00B800B800B8003C003C00BC00BC00000000003C003800000000003C00800080003C00BC00BC00B80038008000BC000000B800BC00B800BC00B800B800B80038003C000000B8003C0038000000800080003C00BC00BC00BC00B800BC003C0080008000B800000038003C00BC00B8000000B800B800000000008000BC0080003C003C0038003800BC"> : tensor<6x6x2x1xf16>],
  recorded.outputs = [dense<"0x66AE003433B7663266AA662A"> : tensor<6x1x1x1xf16>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x6x2x1xf16> {tf._layout = "sharding_specs:unsharded,y,x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<6x1x1x1xf16> {
    %0 = "tf.AvgPool"(%arg1) <{data_format = "NHWC", ksize = [1, 5, 2, 1], padding = "VALID", strides = [1, 3, 1, 1]}> : (tensor<6x6x2x1xf16>) -> tensor<6x1x1x1xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2,y=1|*CPU"}> : (tensor<6x1x1x1xf16>) -> tensor<6x1x1x1xf16>
    return %1 : tensor<6x1x1x1xf16>
  }
}
// -----
// AvgPool/22
module attributes {
  recorded.inputs = [dense<"0xABB26EBE05CC393F9AB1DABF048767BFA412A2BF593DB9BF37FADE3F796394BFE6E995BE2DCE493F961E38BFD66E9ABF0233AA3F1A34B03F0F52E7BFBB2A8FBF460B48BE2394873F34D593BFCBC8D1BF5414013FC07DC9BF5634CB3EB4F293BF5E97A6BF81B3F13FFE9AFDBF2258F0BFCAFDEFBF8A9DBA3F83A087BFFF3F4C3FF91411BF7E2586BFF6382FBF318864BFEE7EDE3FD540A13F94FA0DBFDFB9A03F62BC8B3F12EBE8BFDEC2403F6FE6BEBF9652EABE1A6E643E8AB0253EC91CECBF4323C83F40A5653E9134B6BF6CEF19BF29A2A3BF64EA6B3F29808FBF5695AC3F2C2F183EB83F8ABFC4927CBE6C35C1BE1C15C4BFDA499DBF3CFC0B3FA965353F"> : tensor<4x2x2x4xf32>],
  recorded.outputs = [dense<"0x28200EBF721D30BE2FEF01BF7E1384BF28200EBF721D30BE2FEF01BF7E1384BFDCE94C3FA418B9BDBB3E9BBFC8CC94BFDCE94C3FA418B9BDBB3E9BBFC8CC94BFE00653BDBCF1A2BECF6163BFC0DDB2BFE00653BDBCF1A2BECF6163BFC0DDB2BF18DF2D3D28569C3DE9DC83BF22380ABF18DF2D3D28569C3DE9DC83BF22380ABFC90FB13E6E7E83BEFE4760BE1AD7393EC90FB13E6E7E83BEFE4760BE1AD7393E266B76BE9E8B2EBEDCF51ABF9C81D5BF266B76BE9E8B2EBEDCF51ABF9C81D5BFF42AB73EE00AB3BE1A17E6BE403BBF3EF42AB73EE00AB3BE1A17E6BE403BBF3E644C6CBFE68E00BF7EA2213EE695293E644C6CBFE68E00BF7EA2213EE695293E"> : tensor<4x2x2x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x2x4xf32> {tf._layout = "sharding_specs:unsharded,y,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x2x2x4xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.AvgPool"(%arg1) <{data_format = "NCHW", ksize = [1, 1, 3, 2], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<4x2x2x4xf32>) -> tensor<4x2x2x4xf32>
    return %0 : tensor<4x2x2x4xf32>
  }
}
