// Elu/3
module attributes {
  recorded.inputs = [dense<"0x003900B8000000B0"> : tensor<4xf16>],
  recorded.outputs = [dense<"0x00394CB6000088AF"> : tensor<4xf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<4xf16> {
    %0 = "tf.Elu"(%arg1) : (tensor<4xf16>) -> tensor<4xf16>
    return %0 : tensor<4xf16>
  }
}
// -----
// Elu/21
module attributes {
  recorded.inputs = [dense<"0x0000A0BF000090BF000000BF"> : tensor<3x1xf32>],
  recorded.outputs = [dense<"0x9FA736BF94E32CBFD074C9BE"> : tensor<3x1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<3x1xf32> {
    %0 = "tf.Elu"(%arg1) : (tensor<3x1xf32>) -> tensor<3x1xf32>
    return %0 : tensor<3x1xf32>
  }
}
// -----
// Elu/19
module attributes {
  recorded.inputs = [dense<"0x0000C03F00000040"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x0000C03F00000040"> : tensor<2xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3,y=2,z=2|*CPU"}) {
    %0 = "tf.Elu"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Elu/23
module attributes {
  recorded.inputs = [dense<"0x0000B0BF0000F0BF0000B0BF000000BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0xE8453FBFBABD58BFE8453FBFD074C9BE"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=3,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:z, mesh:|x=4,y=3,z=1|*TPU", tf._mesh = "|x=4,y=3,z=1|*TPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=4,y=3,z=1|*TPU"}) {
    %0 = "tf.Elu"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
