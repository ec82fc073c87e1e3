// ShapeN/20
module attributes {
  recorded.inputs = [dense<"0x000000800000003C00B800B800BC00BC008000B800BC003800800038003800B8"> : tensor<4x4xf16>],
  recorded.outputs = [dense<[4, 4]> : tensor<2xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xi32> {
    %0 = "tf.ShapeN"(%arg1) : (tensor<4x4xf16>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
// -----
// ShapeN/7
module attributes {
  recorded.inputs = [dense<[[7, 2], [10, 10], [3, 6], [6, 9]]> : tensor<4x2xui32>, dense<[[[1], [7], [4], [1]], [[5], [2], [2], [6]], [[2], [10], [7], [1]], [[8], [6], [9], [10]]]> : tensor<4x4x1xui32>],
  recorded.outputs = [dense<[4, 2]> : tensor<2xi64>, dense<[4, 4, 1]> : tensor<3xi64>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xui32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<4x4x1xui32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2xi64>, tensor<3xi64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*CPU"}) {
    %0:2 = "tf.ShapeN"(%arg1, %arg2) : (tensor<4x2xui32>, tensor<4x4x1xui32>) -> (tensor<2xi64>, tensor<3xi64>)
    return %0#0, %0#1 : tensor<2xi64>, tensor<3xi64>
  }
}
// -----
// ShapeN/0
module attributes {
  recorded.inputs = [dense<"0x000000C0000060BF0000C0BE000040BF000000BF000000C00000C0BE0000E0BF000040BF0000D0BF000000BF0000F0BF0000B0BF000000BF000020BF000080BF0000F0BF000040BF000080BF000040BF000060BF000000BE0000F0BF000060BF0000E0BF000080BE0000D0BF000000BF0000B0BF000020BF000000C00000E0BF000080BF000040BF000000BF0000C0BE0000E0BF000000BE0000D0BF000000BF000040BF000040BF000000BF000080BF000000BF0000C0BF000000BF000040BF0000A0BF000090BF0000C0BE000020BF0000B0BF0000E0BF000080BF000080BE0000F0BF000080BE000020BF000090BF0000E0BF000080BE0000F0BF000000BF0000C0BE0000B0BF000080BF000080BE0000E0BF000060BF000040BF000020BF000080BE000020BF000090BF0000A0BF000000BF000020BF0000B0BF000000BF000090BF"> : tensor<9x9x1xf32>],
  recorded.outputs = [dense<[9, 9, 1]> : tensor<3xi32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x9x1xf32> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<3xi32> {
    %0 = "tf.ShapeN"(%arg1) : (tensor<9x9x1xf32>) -> tensor<3xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<3xi32>) -> tensor<3xi32>
    return %1 : tensor<3xi32>
  }
}
// -----
// ShapeN/16
module attributes {
  recorded.inputs = [dense<"0xAAC1A1BF6D480ABDC426473F0032913DA700F9BE3B031DBFED2CA5BFB460F43FBDA00ABFB41092BF121CC43E1BD49C3FF504BE3FD3BDF73FAAB985BF7324D53F2BBA983F7EA2B3BF4333843F28FBA2BF6BB97B3F96BD77BFE376CBBEA4BEFCBF0705093F394BDA3ECF75183F242148BE509D8ABF369563BFE448A4BEAC68A83F71A844BF5EFAA2BFCCC527BFA1F48A3FAABE213F1A2A83BE648ECEBF5690323FF543FFBEF0EA2CBE96AACD3F0CF6343FEF7ADD3FCABBD23E63A482BF3DFA81BF"> : tensor<1x2x6x4xf32>, dense<"0xD96E43BF6494C83F7C94F0BEF512DDBF03CCBF3E8426803F34219FBF129AA3BDAAFDCB3DAD5D563F72441EBF08CDE93F9471DABF92A9F83F8D2D523F8977E1BFC133FD3D8180BE3D9019DB3EC4FDF2BF259625BF1C14703F2FD484BE4D5CDFBF7692CABF70D7583FC1E5ED3F2E87803EC699773F802DFCBF015E1EBF7441BABF791697BFA956D8BF34868B3E44808C3F"> : tensor<6x6xf32>],
  recorded.outputs = [dense<[1, 2, 6, 4]> : tensor<4xi32>, dense<[6, 6]> : tensor<2xi32>],
  tf._default_mesh = "|x=3,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x6x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}, %arg2: tensor<6x6xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=2,z=2|*TPU", tf._mesh = "|x=3,y=2,z=2|*TPU"}) -> (tensor<4xi32>, tensor<2xi32>) {
    %0:2 = "tf.ShapeN"(%arg1, %arg2) : (tensor<1x2x6x4xf32>, tensor<6x6xf32>) -> (tensor<4xi32>, tensor<2xi32>)
    %1 = "tf.Relayout"(%0#0) <{layout = "sharding_specs:z, mesh:|x=3,y=2,z=2|*TPU"}> : (tensor<4xi32>) -> tensor<4xi32>
    return %1, %0#1 : tensor<4xi32>, tensor<2xi32>
  }
}
