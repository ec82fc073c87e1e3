// SquaredDifference/11
module attributes {
  recorded.inputs = [dense<"0x0000C0BE"> : tensor<f32>, dense<"0x0000A0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000443F"> : tensor<f32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<f32> {
    %0 = "tf.SquaredDifference"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=4|*CPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// SquaredDifference/15
module attributes {
  recorded.inputs = [dense<"0x00C1404050C14041C0C010C110C10040"> : tensor<4x2xbf16>, dense<"0xA04030C1C040A0C000C0204120C14041"> : tensor<4x2xbf16>],
  recorded.outputs = [dense<"0x29434443B44390438041B443803FC842"> : tensor<4x2xbf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<4x2xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<4x2xbf16> {
    %0 = "tf.SquaredDifference"(%arg2, %arg1) : (tensor<4x2xbf16>, tensor<4x2xbf16>) -> tensor<4x2xbf16>
    return %0 : tensor<4x2xbf16>
  }
}
// -----
// SquaredDifference/20
module attributes {
  recorded.inputs = [dense<"0xE89C98BF13A3C43F1223663FBF4DE23E"> : tensor<4xf32>, dense<"0x1DF8CB3FC81B243FCDAAC43FE0E5EB3F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x6557F840D3244D3FC612D03EC638FB3F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.SquaredDifference"(%arg1, %arg2) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// SquaredDifference/2
module attributes {
  recorded.inputs = [dense<"0x000090BF0000A03F"> : tensor<complex<f32>>, dense<"0x000060BF000060BF"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0x0080924000000000"> : tensor<complex<f32>>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<complex<f32>> {
    %0 = "tf.SquaredDifference"(%arg2, %arg1) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=2|*CPU"}> : (tensor<complex<f32>>) -> tensor<complex<f32>>
    return %1 : tensor<complex<f32>>
  }
}
