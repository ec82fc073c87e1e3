// LessEqual/21
module attributes {
  recorded.inputs = [dense<"0x0000903F"> : tensor<f32>, dense<"0x000020BF"> : tensor<f32>],
  recorded.outputs = [dense<false> : tensor<i1>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=3,y=2|*TPU"}) {
    %0 = "tf.LessEqual"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// LessEqual/13
module attributes {
  recorded.inputs = [dense<[[-92, 49], [0, -26]]> : tensor<2x2xi32>, dense<[[-28, 81], [50, -30]]> : tensor<2x2xi32>],
  recorded.outputs = [dense<[[false, false], [false, true]]> : tensor<2x2xi1>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xi32> {tf._layout = "sharding_specs:z,y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<2x2xi32> {tf._layout = "sharding_specs:z,y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<2x2xi1> {
    %0 = "tf.LessEqual"(%arg2, %arg1) : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi1>
    return %0 : tensor<2x2xi1>
  }
}
// -----
// LessEqual/15
module attributes {
  recorded.inputs = [dense<"0x80BF00BF80BF803F"> : tensor<4xbf16>, dense<"0x00BF003F0000803F"> : tensor<4xbf16>],
  recorded.outputs = [dense<[false, false, false, true]> : tensor<4xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xbf16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<4xbf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xi1> {
    %0 = "tf.LessEqual"(%arg2, %arg1) : (tensor<4xbf16>, tensor<4xbf16>) -> tensor<4xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}> : (tensor<4xi1>) -> tensor<4xi1>
    return %1 : tensor<4xi1>
  }
}
// -----
// LessEqual/20
module attributes {
  recorded.inputs = [dense<"0x000000410000803F000070410000E0C00000A0C00000C040000020C1000050C10000E040000040C10000803F000000C1000060C1000040C1000080C0000080C100008041000080C1"> : tensor<6x1x3xf32>, dense<"0x000040400000304100000041"> : tensor<3xf32>],
  recorded.outputs = [dense<[[[false, true, false]], [[true, true, true]], [[true, true, true]], [[true, true, true]], [[true, true, true]], [[true, false, true]]]> : tensor<6x1x3xi1>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<6x1x3xi1> {
    %0 = "tf.LessEqual"(%arg1, %arg2) : (tensor<6x1x3xf32>, tensor<3xf32>) -> tensor<6x1x3xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=3,y=3|*CPU"}> : (tensor<6x1x3xi1>) -> tensor<6x1x3xi1>
    return %1 : tensor<6x1x3xi1>
  }
}
