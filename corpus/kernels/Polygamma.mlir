// Polygamma/23
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x388FA93F"> : tensor<f32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst_0, %cst_1) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Floor"(%0) : (tensor<f32>) -> tensor<f32>
    %2 = "tf.Abs"(%cst) : (tensor<f32>) -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %3 = "tf.AddV2"(%2, %cst_2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %4 = "tf.Polygamma"(%1, %3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = "tf.Relayout"(%4) <{layout = "sharding_specs: mesh:|x=1|*CPU"}> : (tensor<f32>) -> tensor<f32>
    return %5 : tensor<f32>
  }
}
// -----
// Polygamma/3
module attributes {
  recorded.inputs = [dense<"0x0000C0BE"> : tensor<f32>, dense<"0x0000D0BF000080BE000080BF000080BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x5EF2B9BF5EF2B9BF5EF2B9BF5EF2B9BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
    %1 = "tf.Floor"(%0) : (tensor<4xf32>) -> tensor<4xf32>
    %2 = "tf.Abs"(%arg1) : (tensor<f32>) -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %3 = "tf.AddV2"(%2, %cst_1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %4 = "tf.Polygamma"(%1, %3) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    return %4 : tensor<4xf32>
  }
}
// -----
// Polygamma/22
module attributes {
  recorded.inputs = [dense<"0x0000C03E0000D0BF0000003F0000E03F"> : tensor<4x1xf32>, dense<"0x000020BF0000603F0000C0BE0000C0BF"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0x5EF2B9BF707CAD3E7AFD8ABF2C77D83E"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<4x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<4x1xf32> {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst_0) : (tensor<4x1xf32>, tensor<f32>, tensor<f32>) -> tensor<4x1xf32>
    %1 = "tf.Floor"(%0) : (tensor<4x1xf32>) -> tensor<4x1xf32>
    %2 = "tf.Abs"(%arg1) : (tensor<4x1xf32>) -> tensor<4x1xf32>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %3 = "tf.AddV2"(%2, %cst_1) : (tensor<4x1xf32>, tensor<f32>) -> tensor<4x1xf32>
    %4 = "tf.Polygamma"(%1, %3) : (tensor<4x1xf32>, tensor<4x1xf32>) -> tensor<4x1xf32>
    %5 = "tf.Relayout"(%4) <{layout = "sharding_specs:y,x, mesh:|x=1,y=2|*CPU"}> : (tensor<4x1xf32>) -> tensor<4x1xf32>
    return %5 : tensor<4x1xf32>
  }
}
// -----
// Polygamma/6
module attributes {
  recorded.inputs = [dense<"0x000000000000F83F000000000000E03F000000000000FE3F000000000000F03F000000000000D03F000000000000C03F"> : tensor<6x1xf64>, dense<"0x000000000000E83F000000000000F83F0000000000000040000000000000D83F000000000000F23F000000000000E03F"> : tensor<6x1xf64>],
  recorded.outputs = [dense<"0xD4075362A651FA3FC08352672DADCF3F53E476F3A3D5E13F0250FF859F350B404076A03E6A5BB6BFDA046BA8AF5FF1BF"> : tensor<6x1xf64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<6x1xf64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<6x1xf64> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f64>}> : () -> tensor<f64>
    %cst_0 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f64>}> : () -> tensor<f64>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<6x1xf64>, tensor<f64>, tensor<f64>) -> tensor<6x1xf64>
    %1 = "tf.Floor"(%0) : (tensor<6x1xf64>) -> tensor<6x1xf64>
    %2 = "tf.Abs"(%arg2) : (tensor<6x1xf64>) -> tensor<6x1xf64>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %3 = "tf.AddV2"(%2, %cst_1) : (tensor<6x1xf64>, tensor<f64>) -> tensor<6x1xf64>
    %4 = "tf.Polygamma"(%1, %3) : (tensor<6x1xf64>, tensor<6x1xf64>) -> tensor<6x1xf64>
    return %4 : tensor<6x1xf64>
  }
}
