// Conj/20
module attributes {
  recorded.inputs = [dense<"0xBC9C65BF0BB9F13F"> : tensor<1xcomplex<f32>>],
  recorded.outputs = [dense<"0xBC9C65BF0BB9F1BF"> : tensor<1xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=1,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=1,z=2|*TPU", tf._mesh = "|x=3,y=1,z=2|*TPU"}) -> tensor<1xcomplex<f32>> {
    %0 = "tf.Conj"(%arg1) : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    return %0 : tensor<1xcomplex<f32>>
  }
}
// -----
// Conj/11
module attributes {
  recorded.inputs = [dense<"0x000000000000E4BF000000000000E8BF000000000000FABF000000000000F8BF"> : tensor<2x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000E4BF000000000000E83F000000000000FABF000000000000F83F"> : tensor<2x1xcomplex<f64>>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}) -> tensor<2x1xcomplex<f64>> {
    %0 = "tf.Conj"(%arg1) : (tensor<2x1xcomplex<f64>>) -> tensor<2x1xcomplex<f64>>
    return %0 : tensor<2x1xcomplex<f64>>
  }
}
// -----
// Conj/4
module attributes {
  recorded.inputs = [dense<"0x000000BE0000F0BF000000C00000F0BF0000A0BF000000C00000F0BF0000C0BE0000D0BF0000F0BF000000BF000000BF"> : tensor<6xcomplex<f32>>],
  recorded.outputs = [dense<"0x000000BE0000F03F000000C00000F03F0000A0BF000000400000F0BF0000C03E0000D0BF0000F03F000000BF0000003F"> : tensor<6xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xcomplex<f32>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> (tensor<6xcomplex<f32>> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2,z=3|*CPU"}) {
    %0 = "tf.Conj"(%arg1) : (tensor<6xcomplex<f32>>) -> tensor<6xcomplex<f32>>
    return %0 : tensor<6xcomplex<f32>>
  }
}
// -----
// Conj/8
module attributes {
  recorded.inputs = [dense<"0x0000804100007041000010410000A0C0000000410000A0C0000080C00000803F000070410000A0C0000050C1000050410000A040000080400000C0C00000A0400000E04000008041000030C1000070C1000040C0000080C10000E04000007041000000C0000000410000204100004040000080C10000A0C00000E0400000E040"> : tensor<4x4x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x00008041000070C1000010410000A040000000410000A040000080C0000080BF000070410000A040000050C1000050C10000A040000080C00000C0C00000A0C00000E040000080C1000030C100007041000040C0000080410000E040000070C1000000C0000000C100002041000040C0000080C10000A0400000E0400000E0C0"> : tensor<4x4x1xcomplex<f32>>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4x4x1xcomplex<f32>> {
    %0 = "tf.Conj"(%arg1) : (tensor<4x4x1xcomplex<f32>>) -> tensor<4x4x1xcomplex<f32>>
    return %0 : tensor<4x4x1xcomplex<f32>>
  }
}
