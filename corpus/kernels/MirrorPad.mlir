// MirrorPad/15
module attributes {
  recorded.inputs = [dense<"0x00000000000000000000000000000080000000000000F03F000000000000F0BF"> : tensor<2xcomplex<f64>>],
  recorded.outputs = [dense<"0x0000000000000000000000000000008000000000000000000000000000000080000000000000F03F000000000000F0BF000000000000F03F000000000000F0BF"> : tensor<4xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xcomplex<f64>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> tensor<4xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1x2xi64>}> : () -> tensor<1x2xi64>
    %0 = "tf.MirrorPad"(%arg1, %cst) <{mode = "SYMMETRIC"}> : (tensor<2xcomplex<f64>>, tensor<1x2xi64>) -> tensor<4xcomplex<f64>>
    return %0 : tensor<4xcomplex<f64>>
  }
}
// -----
// MirrorPad/0
module attributes {
  recorded.inputs = [dense<"0x000060BF0000003F0000C0BF0000903F000020BF0000003E000080BE0000F03F000000400000D03F000060BF0000C0BE0000F03F0000A03F"> : tensor<7x1x2xf32>],
  recorded.outputs = [dense<"0x000060BF0000003F0000C0BF0000903F000020BF0000003E000080BE0000F03F000000400000D03F000060BF0000C0BE0000F03F0000A03F"> : tensor<7x1x2xf32>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x1x2xf32> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> tensor<7x1x2xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %0 = "tf.MirrorPad"(%arg1, %cst) <{mode = "REFLECT"}> : (tensor<7x1x2xf32>, tensor<3x2xi32>) -> tensor<7x1x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=1|*TPU"}> : (tensor<7x1x2xf32>) -> tensor<7x1x2xf32>
    return %1 : tensor<7x1x2xf32>
  }
}
// -----
// MirrorPad/9
module attributes {
  recorded.inputs = [dense<[[[6, 8], [2, 9], [6, 8], [8, 7], [2, 10], [10, 7]], [[9, 1], [10, 5], [8, 4], [2, 7], [10, 3], [5, 10]]]> : tensor<2x6x2xui16>],
  recorded.outputs = [dense<[[[6, 8], [2, 9], [6, 8], [2, 9], [6, 8], [8, 7], [2, 10], [10, 7]], [[8, 4], [10, 5], [9, 1], [10, 5], [8, 4], [2, 7], [10, 3], [5, 10]], [[6, 8], [2, 9], [6, 8], [2, 9], [6, 8], [8, 7], [2, 10], [10, 7]]]> : tensor<3x8x2xui16>],
  tf._default_mesh = "|x=2,y=2,z=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6x2xui16> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=2,z=4|*TPU", tf._mesh = "|x=2,y=2,z=4|*TPU"}) -> (tensor<3x8x2xui16> {tf._default_layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=2,z=4|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[[0, 1], [2, 0], [0, 0]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %0 = "tf.MirrorPad"(%arg1, %cst) <{mode = "REFLECT"}> : (tensor<2x6x2xui16>, tensor<3x2xi32>) -> tensor<3x8x2xui16>
    return %0 : tensor<3x8x2xui16>
  }
}
// -----
// MirrorPad/6
module attributes {
  recorded.inputs = [dense<"0x8049004900C400C8004600C0804880CB00C200CB00CB00C800CB00CC00CC00CC804B00CB00C5004C00C20046004600C900C4004580C980C900C90045804B004C00C700C900BC804A80CB8049004C00490049004C00C0004400C70042804B00CC8048004B004C00CC80C980C900C780C900C0804900BC804B00C6004B804900C000CC004600C400CB004B003C004A004A00C700C800C5804A004900C880CA00C6003C004600C90048004B0046004400BC0045004C0048004B0047804A003C004A"> : tensor<6x2x4x2xf16>],
  recorded.outputs = [dense<"0x00C700C900BC804A80CB8049004C00490049004C00C0004400C70042804B00CC804B00CB00C5004C00C20046004600C900C4004580C980C900C90045804B004C8049004900C400C8004600C0804880CB00C200CB00CB00C800CB00CC00CC00CC804B00CB00C5004C00C20046004600C900C4004580C980C900C90045804B004C00C700C900BC804A80CB8049004C00490049004C00C0004400C70042804B00CC8048004B004C00CC80C980C900C780C900C0804900BC804B00C6004B804900C000CC004600C400CB004B003C004A004A00C700C800C5804A004900C880CA00C6003C004600C90048004B0046004400BC0045004C0048004B0047804A003C004A00CC004600C400CB004B003C004A004A00C700C800C5804A004900C880CA00C68048004B004C00CC80C980C900C780C900C0804900BC804B00C6004B804900C000C700C900BC804A80CB8049004C00490049004C00C0004400C70042804B00CC804B00CB00C5004C00C20046004600C900C4004580C980C900C90045804B004C"> : tensor<12x2x4x2xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2x4x2xf16> {tf._layout = "sharding_specs:unsharded,y,x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<12x2x4x2xf16> {tf._default_layout = "sharding_specs:y,unsharded,unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[2, 4], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>}> : () -> tensor<4x2xi64>
    %0 = "tf.MirrorPad"(%arg1, %cst) <{mode = "REFLECT"}> : (tensor<6x2x4x2xf16>, tensor<4x2xi64>) -> tensor<12x2x4x2xf16>
    return %0 : tensor<12x2x4x2xf16>
  }
}
