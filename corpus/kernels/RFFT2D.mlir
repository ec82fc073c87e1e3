// RFFT2D/9
module attributes {
  recorded.inputs = [dense<"0x37998C3F33C7CF3F15DE71BF9B6CFEBF522778BF2141813E56F3FF3FC502C13F"> : tensor<8x1xf32>],
  recorded.outputs = [dense<"0xC01B2540000000007048B040934C8E407CFD6CBFA8C016C0FEC7AFBF7492B8BF581E59BE00000000FEC7AFBF7492B83F7CFD6CBFA8C016407048B040934C8EC0"> : tensor<8x1xcomplex<f32>>],
  tf._default_mesh = "|x=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4|*TPU", tf._mesh = "|x=4|*TPU"}) -> tensor<8x1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[8, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.RFFT2D"(%arg1, %cst) : (tensor<8x1xf32>, tensor<2xi32>) -> tensor<8x1xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=4|*TPU"}> : (tensor<8x1xcomplex<f32>>) -> tensor<8x1xcomplex<f32>>
    return %1 : tensor<8x1xcomplex<f32>>
  }
}
// -----
// RFFT2D/12
module attributes {
  recorded.inputs = [dense<"0x000000000000FCBF0000000000000040000000000000F0BF000000000000E4BF000000000000D8BF000000000000C03F000000000000F03F000000000000E4BF000000000000ECBF"> : tensor<9x1xf64>],
  recorded.outputs = [dense<"0x000000000000FABF0000000000000000000000000000E43FEA2F37D10C52F1BF00000000000006C0EA2F37D10C5201C000000000008012C0000000000000000000000000000006C0EA2F37D10C520140000000000000E43FEA2F37D10C52F13F"> : tensor<6x1xcomplex<f64>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x1xf64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6x1xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<[6, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.RFFT2D"(%arg1, %cst) : (tensor<9x1xf64>, tensor<2xi32>) -> tensor<6x1xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<6x1xcomplex<f64>>) -> tensor<6x1xcomplex<f64>>
    return %1 : tensor<6x1xcomplex<f64>>
  }
}
// -----
// RFFT2D/18
module attributes {
  recorded.inputs = [dense<"0x000010410000804000004041000080BF000080BF000060C1000020C10000C0400000E04000004041000070C10000804100005041000060C10000C0C0000060410000E0C0000000C10000704100001041000000C00000A0400000A0C000008041000010C1000060410000A0C00000C0C0000010410000404100000040000080C1000040410000E040000000410000E0C0000050410000C04000006041000040C10000C0C0000000C000008040000070C100004040000020C1000070410000A040000020C1000080BF0000C0400000504100007041000060C1"> : tensor<1x1x9x6xf32>],
  recorded.outputs = [dense<"0x0000884100000000000050C1C8A203C200003C42148FEB41000050C1000000000000A040E146A6C1FEFFDFC01E22B4C10000D0408034AD41000054429AD84F420000A040E146A64100009441FAEAC8C10000F8C1F82B80C2000054429AD84FC2"> : tensor<1x1x3x4xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x9x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y,x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<1x1x3x4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[3, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.RFFT2D"(%arg1, %cst) : (tensor<1x1x9x6xf32>, tensor<2xi32>) -> tensor<1x1x3x4xcomplex<f32>>
    return %0 : tensor<1x1x3x4xcomplex<f32>>
  }
}
// -----
// RFFT2D/10
module attributes {
  recorded.inputs = [dense<"0x0000603F0000E03F0000D03F0000803F0000E03F0000603F0000C03E0000D03F0000803E000000400000203F0000903F000000400000E03F0000803E0000403F0000F03F0000B03F0000F03F0000C03E0000203F0000803E0000203F0000203F0000803F0000903F0000C03E0000F03F0000F03F0000203F000000400000C03E"> : tensor<4x4x2xf32>],
  recorded.outputs = [dense<"0x00001E4100000000000020BF0000000000000000000020BF0000E0BF0000F0BF0000203F000000000000203F00000000000000000000203F0000E0BF0000F03F00000C4100000000000020C0000000000000C0BF000040BF000000C0000000000000504000000000000000BF000000000000C0BF0000403F000000C0000000000000F44000000000000018400000000000001840000080BF0000003E0000C0BF0000203F00000000000020BF00000000000018400000803F0000003E0000C03F00001441000000000000A03F000000000000C0BE0000003E0000B0BF0000484000000000000000000000803F000000000000C0BE000000BE0000B0BF000048C0"> : tensor<4x4x2xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x2xf32> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4x2xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.RFFT2D"(%arg1, %cst) : (tensor<4x4x2xf32>, tensor<2xi32>) -> tensor<4x4x2xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4x2xcomplex<f32>>) -> tensor<4x4x2xcomplex<f32>>
    return %1 : tensor<4x4x2xcomplex<f32>>
  }
}
