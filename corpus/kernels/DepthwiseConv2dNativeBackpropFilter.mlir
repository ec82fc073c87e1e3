// DepthwiseConv2dNativeBackpropFilter/3
module attributes {
  recorded.inputs = [dense<"0x003C003800BC003800B80038003C00BC008000B8003C003C003C00BC00BC00BC003800B800BC003C00B80000000000B8"> : tensor<2x1x6x2xf16>, dense<"0x003C0000003C0038003C00B8003C008000B800380000003C"> : tensor<1x3x2x2xf16>, dense<"0x00B800B80038003800800000003800BC000000BC00BC0038003C003C0080008000BC003800B8003C003C000000BC00B800BC00B800800000003C0000003C0038"> : tensor<2x1x4x4xf16>],
  recorded.outputs = [dense<"0x00C2003D00410000004100B8004100BE0034003F00BC00B4"> : tensor<1x3x2x2xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x6x2xf16> {tf._layout = "sharding_specs:unsharded,unsharded,x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1x3x2x2xf16> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<2x1x4x4xf16> {tf._layout = "sharding_specs:unsharded,unsharded,x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x3x2x2xf16> {
    %0 = "tf.Shape"(%arg2) : (tensor<1x3x2x2xf16>) -> tensor<4xi32>
    %1 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg1, %0, %arg3) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<2x1x6x2xf16>, tensor<4xi32>, tensor<2x1x4x4xf16>) -> tensor<1x3x2x2xf16>
    return %1 : tensor<1x3x2x2xf16>
  }
}
// -----
// DepthwiseConv2dNativeBackpropFilter/20
module attributes {
  recorded.inputs = [dense<"0xEABEF5BFE5BFC2BFE4BDA53F14BF69BF6EBFAABF66BF513FA43F2DBFBA3F2F3EEFBF363FB1BFF5BE0B3FFC3F813FDF3EBDBF67BF3DBD173F603F62BF603F95BF"> : tensor<4x1x2x4xbf16>, dense<"0x7EBF6E3F8B3EC0BED9BDAC3FF63F823FF8BE913F5CBFF63EC23FB3BF79BF7D3F"> : tensor<2x1x4x2xbf16>, dense<"0xCB3EDEBFA63F803DA83FA03E49BFE1BFB0BF883E623F8FBFBA3ED1BE0DBEAF3D593F013FDC3F9D3F71BE0DBF85BEF23FC2BF113FB6BFDCBFB23FCBBEA43FA73E"> : tensor<4x1x1x8xbf16>],
  recorded.outputs = [dense<"0xE03F9EBF94BF72401AC0173FFA3F014000000000000000000000000000000000"> : tensor<2x1x4x2xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x2x4xbf16> {tf._layout = "sharding_specs:y,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2x1x4x2xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<4x1x1x8xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2x1x4x2xbf16> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,y, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Shape"(%arg2) : (tensor<2x1x4x2xbf16>) -> tensor<4xi32>
    %1 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg1, %0, %arg3) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<4x1x2x4xbf16>, tensor<4xi32>, tensor<4x1x1x8xbf16>) -> tensor<2x1x4x2xbf16>
    return %1 : tensor<2x1x4x2xbf16>
  }
}
// -----
// DepthwiseConv2dNativeBackpropFilter/1
module attributes {
  recorded.inputs = [dense<"0x0000803F000000C0000010C1000000C10000A0400000803F000030C10000E040000040C0000060C1000050C10000C040000000410000C040000080C000000041000000410000C0400000C0C00000E040000020410000E04000007041000030C100001041000030C1000060C10000E040000030C100005041000000C0000020C1"> : tensor<1x4x2x4xf32>, dense<"0x000010C1000080BF0000C0C000005041000050C10000A0400000A0C00000C040000030C1000020C1000080C0000030C100002041000070C100001041000040410000803F00004041000000C0000000C0000000410000E0C0000080410000C0C0000050C10000803F0000A04000004041000080C0000020410000304100000041000000C00000E0C0000020C1000050C1"> : tensor<1x3x1x12xf32>],
  recorded.outputs = [dense<"0x00000FC3000050420000E0400000F4C2000040C10000ECC20000A040000098C20000E040000030C10000684200001CC20000BEC20000E6C20000B8420000294300000CC200001343000064430000784200006C42000044C20000524300009041000020C10000D8C200000743000072C3000068430000D8C200009AC2000032C30000F64200001EC300009041000047C300002B43000029C3000050C100009F430000F6C200007443000000C200008CC200002843000086420000D8C20000D842"> : tensor<2x2x4x3xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x2x4xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<1x3x1x12xf32> {tf._layout = "sharding_specs:unsharded,y,unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<2x2x4x3xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,y, mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 2, 4, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg1, %cst, %arg2) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<1x4x2x4xf32>, tensor<4xi32>, tensor<1x3x1x12xf32>) -> tensor<2x2x4x3xf32>
    return %0 : tensor<2x2x4x3xf32>
  }
}
// -----
// DepthwiseConv2dNativeBackpropFilter/22
module attributes {
  recorded.inputs = [dense<"0x000060C100005041000080C1000030C100005041000050C1000020C10000A0C0000050410000A04000004040000000C00000204100005041000080BF000080410000A040000040C0000040C10000104100004040000030C10000604100006041000020410000E0400000A040000000C1000040C000004040000000C0000000C1000080C100005041000060C10000E040000040410000704100005041000000C00000804000006041000080C000008040000070C1000080410000C040000070C1000080C10000404000008040000080BF00001041000070C10000E0C0000040400000C040000010410000E040000060C1000040C10000504100001041000000C1"> : tensor<4x4x2x2xf32>, dense<"0x000000400000A0C0000000C00000803F000030C100002041000070C100005041000040C100004040000050C1000000C100000041000040C0000080C000003041000000C00000E0400000E0C00000C0400000C04000008040000000410000803F0000A0C0000040C00000004100002041000020C10000C0C00000E0C0000080C000002041000080C10000C040000010410000C0C000000041000040C10000C0400000304100005041000000C100005041000010C10000C040000040C100000040"> : tensor<4x3x1x4xf32>],
  recorded.outputs = [dense<"0x0000B8C200005E4300009A4300007BC300009EC300001A4300002F4300006A430080BEC30000C943000001C3000023430000F44200002042000042C30000CEC3"> : tensor<2x2x2x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4x3x1x4xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x2x2x2xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg1, %cst, %arg2) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<4x4x2x2xf32>, tensor<4xi32>, tensor<4x3x1x4xf32>) -> tensor<2x2x2x2xf32>
    return %0 : tensor<2x2x2x2xf32>
  }
}
