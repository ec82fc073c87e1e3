// RelayoutLike/13
module attributes {
  recorded.inputs = [dense<"0x0000003E"> : tensor<f32>, dense<"0x00000040"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000003E"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU"}) {
    %0 = "tf.RelayoutLike"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// RelayoutLike/1
module attributes {
  recorded.inputs = [dense<[[5, 9, 3, 5]]> : tensor<1x4xi32>, dense<[[10, 2, 10, 3]]> : tensor<1x4xi32>],
  recorded.outputs = [dense<[[5, 9, 3, 5]]> : tensor<1x4xi32>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xi32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}, %arg2: tensor<1x4xi32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> (tensor<1x4xi32> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*TPU"}) {
    %0 = "tf.RelayoutLike"(%arg1, %arg2) : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<1x4xi32>
    return %0 : tensor<1x4xi32>
  }
}
// -----
// RelayoutLike/18
module attributes {
  recorded.inputs = [dense<"0x008080BF0000803F80BF80BF00BF0000000080BF00BF803F00BF80BF803F803F"> : tensor<4x4xbf16>, dense<"0x003F80BF003F803F0000000000BF0080008000800000003F00000000803F0080"> : tensor<4x4xbf16>],
  recorded.outputs = [dense<"0x008080BF0000803F80BF80BF00BF0000000080BF00BF803F00BF80BF803F803F"> : tensor<4x4xbf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4x4xbf16> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4xbf16> {
    %0 = "tf.RelayoutLike"(%arg1, %arg2) : (tensor<4x4xbf16>, tensor<4x4xbf16>) -> tensor<4x4xbf16>
    return %0 : tensor<4x4xbf16>
  }
}
// -----
// RelayoutLike/2
module attributes {
  recorded.inputs = [dense<"0x00005041"> : tensor<1x1x1x1x1xf32>, dense<"0x00008041"> : tensor<1x1x1x1x1xf32>],
  recorded.outputs = [dense<"0x00005041"> : tensor<1x1x1x1x1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1x1x1x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x1x1x1x1xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,x,unsharded,unsharded, mesh:|x=1|*CPU"}) {
    %0 = "tf.RelayoutLike"(%arg1, %arg2) : (tensor<1x1x1x1x1xf32>, tensor<1x1x1x1x1xf32>) -> tensor<1x1x1x1x1xf32>
    return %0 : tensor<1x1x1x1x1xf32>
  }
}
