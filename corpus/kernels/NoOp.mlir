// NoOp/11
module attributes {
  recorded.inputs = [dense<"0x0000403F0000F0BF000080BE0000C0BE"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000403F0000F0BF000080BE0000C0BE"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*TPU"}) {
    "tf.NoOp"() : () -> ()
    %0 = "tf.Identity"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// NoOp/14
module attributes {
  recorded.inputs = [dense<[[-1, -2], [2, 0], [-7, 8]]> : tensor<3x2xi64>],
  recorded.outputs = [dense<[[-1, -2], [2, 0], [-7, 8]]> : tensor<3x2xi64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xi64> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<3x2xi64> {
    "tf.NoOp"() : () -> ()
    %0 = "tf.Identity"(%arg1) : (tensor<3x2xi64>) -> tensor<3x2xi64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU"}> : (tensor<3x2xi64>) -> tensor<3x2xi64>
    return %1 : tensor<3x2xi64>
  }
}
// -----
// NoOp/16
module attributes {
  recorded.inputs = [dense<"0x0000003E0000B03F0000203F0000F03F0000E03F0000B03F0000403F0000903F0000603F0000903F0000C03E0000E03F0000203F0000403F0000003E0000903F"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x0000003E0000B03F0000203F0000F03F0000E03F0000B03F0000403F0000903F0000603F0000903F0000C03E0000E03F0000203F0000403F0000003E0000903F"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4x4xf32> {
    "tf.NoOp"() : () -> ()
    %0 = "tf.Identity"(%arg1) : (tensor<4x4xf32>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
// -----
// NoOp/19
module attributes {
  recorded.inputs = [dense<"0x000000BF0000003F0000003F000000BF000000000000003F0000803F0000803F000000000000008000000000000000BF0000003F000000BF0000803F000000BF"> : tensor<4x1x4xf32>],
  recorded.outputs = [dense<"0x000000BF0000003F0000003F000000BF000000000000003F0000803F0000803F000000000000008000000000000000BF0000003F000000BF0000803F000000BF"> : tensor<4x1x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x4xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x1x4xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=2,y=2|*CPU"}) {
    "tf.NoOp"() : () -> ()
    %0 = "tf.Identity"(%arg1) : (tensor<4x1x4xf32>) -> tensor<4x1x4xf32>
    return %0 : tensor<4x1x4xf32>
  }
}
