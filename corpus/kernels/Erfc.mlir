// Erfc/12
module attributes {
  recorded.inputs = [dense<"0x0000000000003040"> : tensor<1xf64>],
  recorded.outputs = [dense<"0x7C8DD9C3C2AB8C28"> : tensor<1xf64>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> tensor<1xf64> {
    %0 = "tf.Erfc"(%arg1) : (tensor<1xf64>) -> tensor<1xf64>
    return %0 : tensor<1xf64>
  }
}
// -----
// Erfc/17
module attributes {
  recorded.inputs = [dense<"0xDEBE9C39C2BFA5B5"> : tensor<2x2xf16>],
  recorded.outputs = [dense<"0xF03F2435FA3F873D"> : tensor<2x2xf16>],
  tf._default_mesh = "|x=3,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf16> {tf._layout = "sharding_specs:y,z, mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}) -> (tensor<2x2xf16> {tf._default_layout = "sharding_specs:z,unsharded, mesh:|x=3,y=1,z=2|*CPU"}) {
    %0 = "tf.Erfc"(%arg1) : (tensor<2x2xf16>) -> tensor<2x2xf16>
    return %0 : tensor<2x2xf16>
  }
}
// -----
// Erfc/16
module attributes {
  recorded.inputs = [dense<"0x0000C03F000000000000403F000090BF000020BF0000C0BE0000403F0000A03F000080BE0000903F0000C03F00000000000000800000E03F000000000000A03F"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x55D50A3D0000803F69E3933EB4B6F13F5CC6CF3F1ABAB33F69E3933E8AE69D3DAA5EA33FB694E43D55D50A3D0000803F0000803F105F5A3C0000803F8AE69D3D"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<4x4xf32> {
    %0 = "tf.Erfc"(%arg1) : (tensor<4x4xf32>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
// -----
// Erfc/21
module attributes {
  recorded.inputs = [dense<"0x003800BC00800080000000B80080003C00BC003C00B8003800BC003C0080003C00B800B80000000000B800BC0038003C003800380080008000000080008000B8"> : tensor<4x4x2xf16>],
  recorded.outputs = [dense<"0xAC375F3F003C003C003C153E003C09315F3F0931153EAC375F3F0931003C0931153E153E003C003C153E5F3FAC370931AC37AC37003C003C003C003C003C153E"> : tensor<4x4x2xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x2xf16> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4x2xf16> {
    %0 = "tf.Erfc"(%arg1) : (tensor<4x4x2xf16>) -> tensor<4x4x2xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4x2xf16>) -> tensor<4x4x2xf16>
    return %1 : tensor<4x4x2xf16>
  }
}
