// IsFinite/23
module attributes {
  recorded.inputs = [dense<"0x903F"> : tensor<bf16>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<bf16>) -> tensor<bf16>
    %1 = "tf.IsFinite"(%0) : (tensor<bf16>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
// -----
// IsFinite/4
module attributes {
  recorded.inputs = [dense<"0x803F803F803F003F003F003F003F003F"> : tensor<8xbf16>],
  recorded.outputs = [dense<[true, true, true, true, true, true, true, true]> : tensor<8xi1>],
  tf._default_mesh = "|x=4,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xbf16> {tf._layout = "sharding_specs:y, mesh:|x=4,y=4|*TPU", tf._mesh = "|x=4,y=4|*TPU"}) -> (tensor<8xi1> {tf._default_layout = "sharding_specs:y, mesh:|x=4,y=4|*TPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<8xbf16>) -> tensor<8xbf16>
    %1 = "tf.IsFinite"(%0) : (tensor<8xbf16>) -> tensor<8xi1>
    return %1 : tensor<8xi1>
  }
}
// -----
// IsFinite/0
module attributes {
  recorded.inputs = [dense<"0xDECBD13E2985D83F945EB63F86B8DE3F807EBC3E110ABB3F0CB6C53F7321543F"> : tensor<4x2xf32>],
  recorded.outputs = [dense<[[true, true], [true, true], [true, true], [true, true]]> : tensor<4x2xi1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4x2xi1> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.IsFinite"(%0) : (tensor<4x2xf32>) -> tensor<4x2xi1>
    return %1 : tensor<4x2xi1>
  }
}
// -----
// IsFinite/10
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000803E0000C03F000000400000803F0000603F0000C03F0000203F0000C03E0000C03F0000403F0000E03F0000E03F0000403F0000B03F0000003F0000E03F0000003F"> : tensor<3x6xf32>],
  recorded.outputs = [dense<[[true, true, true, true, true, true], [true, true, true, true, true, true], [true, true, true, true, true, true]]> : tensor<3x6xi1>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x6xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> (tensor<3x6xi1> {tf._default_layout = "sharding_specs:x,y, mesh:|x=3,y=3|*CPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<3x6xf32>) -> tensor<3x6xf32>
    %1 = "tf.IsFinite"(%0) : (tensor<3x6xf32>) -> tensor<3x6xi1>
    return %1 : tensor<3x6xi1>
  }
}
