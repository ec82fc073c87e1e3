// DiagPart/5
module attributes {
  recorded.inputs = [dense<"0x0000203F0000403F0000A03F0000D03F0000003F0000F03F000000400000E03F0000603F"> : tensor<3x3xf32>],
  recorded.outputs = [dense<"0x0000203F0000003F0000603F"> : tensor<3xf32>],
  tf._default_mesh = "|x=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}) -> tensor<3xf32> {
    %0 = "tf.DiagPart"(%arg1) : (tensor<3x3xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
}
// -----
// DiagPart/6
module attributes {
  recorded.inputs = [dense<"0x000040C0"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x000040C0"> : tensor<1xf32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<1xf32> {
    %0 = "tf.DiagPart"(%arg1) : (tensor<1x1xf32>) -> tensor<1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=1,y=4|*CPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// DiagPart/21
module attributes {
  recorded.inputs = [dense<"0x0000803F0000F0BF0000903F0000F03F0000803E0000C0BE000000BE0000003F000040BF0000803F0000003F0000F0BF0000D0BF0000203F0000E03F0000E0BF"> : tensor<1x4x1x4xf32>],
  recorded.outputs = [dense<"0x0000803F0000C0BE0000003F0000E0BF"> : tensor<1x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x1x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4xf32> {
    %0 = "tf.DiagPart"(%arg1) : (tensor<1x4x1x4xf32>) -> tensor<1x4xf32>
    return %0 : tensor<1x4xf32>
  }
}
// -----
// DiagPart/3
module attributes {
  recorded.inputs = [dense<"0x000000000000FA3F000000000000FE3F0000000000000000000000000000E8BF0000000000000080000000000000D8BF000000000000F8BF000000000000FABF0000000000000080"> : tensor<3x3xf64>],
  recorded.outputs = [dense<"0x000000000000FA3F00000000000000800000000000000080"> : tensor<3xf64>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> (tensor<3xf64> {tf._default_layout = "sharding_specs:y, mesh:|x=3,y=1|*CPU"}) {
    %0 = "tf.DiagPart"(%arg1) : (tensor<3x3xf64>) -> tensor<3xf64>
    return %0 : tensor<3xf64>
  }
}
