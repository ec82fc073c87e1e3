// Rsqrt/21
module attributes {
  recorded.inputs = [dense<"0x0030"> : tensor<f16>],
  recorded.outputs = [dense<"0xA841"> : tensor<f16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<f16> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.Rsqrt"(%arg1) : (tensor<f16>) -> tensor<f16>
    return %0 : tensor<f16>
  }
}
// -----
// Rsqrt/1
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000003E0000603F0000903F0000003F0000803E0000D03F0000803F0000C03F"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x8F84413FF304354077D6883FEF5B713FF304B53F00000040ABD2483F0000803FEB05513F"> : tensor<9xf32>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}) -> tensor<9xf32> {
    %0 = "tf.Rsqrt"(%arg1) : (tensor<9xf32>) -> tensor<9xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=3|*TPU"}> : (tensor<9xf32>) -> tensor<9xf32>
    return %1 : tensor<9xf32>
  }
}
// -----
// Rsqrt/20
module attributes {
  recorded.inputs = [dense<"0x003C803C"> : tensor<2xf16>],
  recorded.outputs = [dense<"0x283BD23A"> : tensor<2xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2xf16> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<2xf16>) -> tensor<2xf16>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f16>}> : () -> tensor<f16>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<2xf16>, tensor<f16>) -> tensor<2xf16>
    %2 = "tf.Rsqrt"(%1) : (tensor<2xf16>) -> tensor<2xf16>
    return %2 : tensor<2xf16>
  }
}
// -----
// Rsqrt/0
module attributes {
  recorded.inputs = [dense<"0x0047804A00C800C280C9003C"> : tensor<6x1xf16>],
  recorded.outputs = [dense<"0xF135653492357038C534283B"> : tensor<6x1xf16>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<6x1xf16> {
    %0 = "tf.Abs"(%arg1) : (tensor<6x1xf16>) -> tensor<6x1xf16>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f16>}> : () -> tensor<f16>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<6x1xf16>, tensor<f16>) -> tensor<6x1xf16>
    %2 = "tf.Rsqrt"(%1) : (tensor<6x1xf16>) -> tensor<6x1xf16>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:x,unsharded, mesh:|x=3|*CPU"}> : (tensor<6x1xf16>) -> tensor<6x1xf16>
    return %3 : tensor<6x1xf16>
  }
}
