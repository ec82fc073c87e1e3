// ClipByValue/6
module attributes {
  recorded.inputs = [dense<[0, 8, -1, -1, -8, 5, -3, -3]> : tensor<8xi16>, dense<[-4, 3, 9, 6, -5, -7, -1, -7]> : tensor<8xi16>, dense<3> : tensor<i16>],
  recorded.outputs = [dense<[0, 3, 9, 6, -5, 3, -1, -3]> : tensor<8xi16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xi16> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<8xi16> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg3: tensor<i16> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<8xi16> {
    %0 = "tf.Maximum"(%arg2, %arg3) : (tensor<8xi16>, tensor<i16>) -> tensor<8xi16>
    %1 = "tf.ClipByValue"(%arg1, %arg2, %0) : (tensor<8xi16>, tensor<8xi16>, tensor<8xi16>) -> tensor<8xi16>
    return %1 : tensor<8xi16>
  }
}
// -----
// ClipByValue/23
module attributes {
  recorded.inputs = [dense<[[8, 9], [2, 10]]> : tensor<2x2xui16>, dense<[[9, 4], [9, 6]]> : tensor<2x2xui16>, dense<0> : tensor<ui16>],
  recorded.outputs = [dense<[[9, 4], [9, 6]]> : tensor<2x2xui16>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xui16> {tf._layout = "sharding_specs:z,y, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}, %arg2: tensor<2x2xui16> {tf._layout = "sharding_specs:y,z, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}, %arg3: tensor<ui16> {tf._layout = "sharding_specs: mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> tensor<2x2xui16> {
    %0 = "tf.Maximum"(%arg2, %arg3) : (tensor<2x2xui16>, tensor<ui16>) -> tensor<2x2xui16>
    %1 = "tf.ClipByValue"(%arg1, %arg2, %0) : (tensor<2x2xui16>, tensor<2x2xui16>, tensor<2x2xui16>) -> tensor<2x2xui16>
    return %1 : tensor<2x2xui16>
  }
}
// -----
// ClipByValue/14
module attributes {
  recorded.inputs = [dense<[1]> : tensor<1xui16>, dense<[1]> : tensor<1xui16>, dense<3> : tensor<ui16>],
  recorded.outputs = [dense<[1]> : tensor<1xui16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<1xui16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<ui16> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1xui16> {
    %0 = "tf.Maximum"(%arg2, %arg3) : (tensor<1xui16>, tensor<ui16>) -> tensor<1xui16>
    %1 = "tf.ClipByValue"(%arg1, %arg2, %0) : (tensor<1xui16>, tensor<1xui16>, tensor<1xui16>) -> tensor<1xui16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<1xui16>) -> tensor<1xui16>
    return %2 : tensor<1xui16>
  }
}
// -----
// ClipByValue/4
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000003E"> : tensor<1x2xf32>, dense<"0x0000203F"> : tensor<f32>, dense<"0x0000F03F0000803E"> : tensor<1x2xf32>],
  recorded.outputs = [dense<"0x0000E03F0000203F"> : tensor<1x2xf32>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}, %arg3: tensor<1x2xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> tensor<1x2xf32> {
    %0 = "tf.Maximum"(%arg2, %arg3) : (tensor<f32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %1 = "tf.ClipByValue"(%arg1, %arg2, %0) : (tensor<1x2xf32>, tensor<f32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=1|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    return %2 : tensor<1x2xf32>
  }
}
