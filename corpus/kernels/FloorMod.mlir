// FloorMod/9
module attributes {
  recorded.inputs = [dense<"0x0000803F000080BF0000003F0000003F"> : tensor<4xf32>, dense<"0x000080BF"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x00000080000000800000008000000080"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=2|*TPU", tf._mesh = "|x=2,y=2,z=2|*TPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=2|*TPU", tf._mesh = "|x=2,y=2,z=2|*TPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2,z=2|*TPU"}) {
    %0 = "tf.FloorMod"(%arg2, %arg1) : (tensor<1xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// FloorMod/5
module attributes {
  recorded.inputs = [dense<"0x7BBD82BF3C3A612848BDFD3D"> : tensor<2x1x3xf16>, dense<"0xDE348A3A2F3BA42E3BBE02BA"> : tensor<2x1x3xf16>],
  recorded.outputs = [dense<"0xD4309A383C3A612848BD009D"> : tensor<2x1x3xf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x3xf16> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2x1x3xf16> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2x1x3xf16> {
    %0 = "tf.FloorMod"(%arg1, %arg2) : (tensor<2x1x3xf16>, tensor<2x1x3xf16>) -> tensor<2x1x3xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=1,y=2|*CPU"}> : (tensor<2x1x3xf16>) -> tensor<2x1x3xf16>
    return %1 : tensor<2x1x3xf16>
  }
}
// -----
// FloorMod/1
module attributes {
  recorded.inputs = [dense<"0x0000C0BE0000003E"> : tensor<2xf32>, dense<"0x0000D0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000803E0000803E"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = "tf.FloorMod"(%arg2, %1) : (tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
    return %2 : tensor<2xf32>
  }
}
// -----
// FloorMod/21
module attributes {
  recorded.inputs = [dense<[[[30]]]> : tensor<1x1x1xui32>],
  recorded.outputs = [dense<[[[2]]]> : tensor<1x1x1xui32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1xui32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<1x1x1xui32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1x1x1xui32>}> : () -> tensor<1x1x1xui32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<ui32>}> : () -> tensor<ui32>
    %0 = "tf.BitwiseOr"(%arg1, %cst_0) : (tensor<1x1x1xui32>, tensor<ui32>) -> tensor<1x1x1xui32>
    %1 = "tf.FloorMod"(%cst, %0) : (tensor<1x1x1xui32>, tensor<1x1x1xui32>) -> tensor<1x1x1xui32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=3|*CPU"}> : (tensor<1x1x1xui32>) -> tensor<1x1x1xui32>
    return %2 : tensor<1x1x1xui32>
  }
}
