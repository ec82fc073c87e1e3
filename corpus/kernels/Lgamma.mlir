// Lgamma/5
module attributes {
  recorded.inputs = [dense<"0x0000803F0000803F0000803F0000003F0000803F0000003F"> : tensor<3x2xf32>],
  recorded.outputs = [dense<"0x0000000000000000000000008286123F000000008286123F"> : tensor<3x2xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<3x2xf32> {
    %0 = "tf.Lgamma"(%arg1) : (tensor<3x2xf32>) -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
}
// -----
// Lgamma/22
module attributes {
  recorded.inputs = [dense<"0x6397BD3F48897B3FDAB9CB3F3CDA5C3F6056973F9054913FAE47783E03805C3F"> : tensor<8x1x1xf32>],
  recorded.outputs = [dense<"0x6C6DF8BDEB07293C23B1E8BD8965C43D60F9A3BD320B83BD9902A93FDDBCC63D"> : tensor<8x1x1xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x1x1xf32> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<8x1x1xf32> {
    %0 = "tf.Lgamma"(%arg1) : (tensor<8x1x1xf32>) -> tensor<8x1x1xf32>
    return %0 : tensor<8x1x1xf32>
  }
}
// -----
// Lgamma/4
module attributes {
  recorded.inputs = [dense<"0x0000B0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0xB096DFBD"> : tensor<f32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=4,y=3|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<f32>) -> tensor<f32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.Lgamma"(%1) : (tensor<f32>) -> tensor<f32>
    return %2 : tensor<f32>
  }
}
// -----
// Lgamma/0
module attributes {
  recorded.inputs = [dense<"0x0000803F000090BF000060BF00000080000000800000803F000000000000A03F"> : tensor<8xf32>],
  recorded.outputs = [dense<"0xBF42C9BDAD29F1BDDFDA75BDECDDA43FECDDA43FBF42C9BDECDDA43FAD5CF7BD"> : tensor<8xf32>],
  tf._default_mesh = "|x=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*TPU", tf._mesh = "|x=4|*TPU"}) -> tensor<8xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<8xf32>) -> tensor<8xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<8xf32>, tensor<f32>) -> tensor<8xf32>
    %2 = "tf.Lgamma"(%1) : (tensor<8xf32>) -> tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}
