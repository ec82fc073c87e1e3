// Tan/0
module attributes {
  recorded.inputs = [dense<"0x3091ECBF087BEDBF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x52C760403BD65A40"> : tensor<2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
    %0 = "tf.Tan"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Tan/15
module attributes {
  recorded.inputs = [dense<"0x0000003E0000903F"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0xB5C32F3D574C503F"> : tensor<complex<f32>>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> (tensor<complex<f32>> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3|*TPU"}) {
    %0 = "tf.Tan"(%arg1) : (tensor<complex<f32>>) -> tensor<complex<f32>>
    return %0 : tensor<complex<f32>>
  }
}
// -----
// Tan/19
module attributes {
  recorded.inputs = [dense<"0x000000BE0000D0BF"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0x56FB91BC4A6B6DBF"> : tensor<complex<f32>>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> tensor<complex<f32>> {
    %0 = "tf.Tan"(%arg1) : (tensor<complex<f32>>) -> tensor<complex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=1|*CPU"}> : (tensor<complex<f32>>) -> tensor<complex<f32>>
    return %1 : tensor<complex<f32>>
  }
}
// -----
// Tan/8
module attributes {
  recorded.inputs = [dense<"0x0000803E0000E03F0000003E0000C03F0000A03F0000403F0000203F0000803F0000403F"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x2DBC823EF4A6B0C0BDAB003E6B9F6141CA9C40401B7D6E3F34B3383F2359C73F1B7D6E3F"> : tensor<9xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<9xf32> {
    %0 = "tf.Tan"(%arg1) : (tensor<9xf32>) -> tensor<9xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=3|*CPU"}> : (tensor<9xf32>) -> tensor<9xf32>
    return %1 : tensor<9xf32>
  }
}
