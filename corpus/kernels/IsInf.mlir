// IsInf/10
module attributes {
  recorded.inputs = [dense<"0x0000D03F0000E03F"> : tensor<2xf32>],
  recorded.outputs = [dense<[false, false]> : tensor<2xi1>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:z, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> tensor<2xi1> {
    %0 = "tf.Log"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.IsInf"(%0) : (tensor<2xf32>) -> tensor<2xi1>
    return %1 : tensor<2xi1>
  }
}
// -----
// IsInf/12
module attributes {
  recorded.inputs = [dense<"0xA03F"> : tensor<bf16>],
  recorded.outputs = [dense<false> : tensor<i1>],
  tf._default_mesh = "|x=3,y=4,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*TPU", tf._mesh = "|x=3,y=4,z=1|*TPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=3,y=4,z=1|*TPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<bf16>) -> tensor<bf16>
    %1 = "tf.IsInf"(%0) : (tensor<bf16>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
// -----
// IsInf/16
module attributes {
  recorded.inputs = [dense<"0xB03FC03F403F003E"> : tensor<4xbf16>],
  recorded.outputs = [dense<[false, false, false, false]> : tensor<4xi1>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xbf16> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4xi1> {
    %0 = "tf.Log"(%arg1) : (tensor<4xbf16>) -> tensor<4xbf16>
    %1 = "tf.IsInf"(%0) : (tensor<4xbf16>) -> tensor<4xi1>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x, mesh:|x=4|*CPU"}> : (tensor<4xi1>) -> tensor<4xi1>
    return %2 : tensor<4xi1>
  }
}
// -----
// IsInf/17
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000003E0000F03F0000C03F0000803E0000C03E0000203F0000F03F"> : tensor<2x1x4xf32>],
  recorded.outputs = [dense<[[[false, false, false, false]], [[false, false, false, false]]]> : tensor<2x1x4xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x4xf32> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2x1x4xi1> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<2x1x4xf32>) -> tensor<2x1x4xf32>
    %1 = "tf.IsInf"(%0) : (tensor<2x1x4xf32>) -> tensor<2x1x4xi1>
    return %1 : tensor<2x1x4xi1>
  }
}
