// Neg/5
module attributes {
  recorded.inputs = [dense<[[-8, -1, -3], [-5, -7, -6], [-7, -9, -1], [-8, -10, -3]]> : tensor<4x3xi8>],
  recorded.outputs = [dense<[[8, 1, 3], [5, 7, 6], [7, 9, 1], [8, 10, 3]]> : tensor<4x3xi8>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3xi8> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4x3xi8> {
    %0 = "tf.Neg"(%arg1) : (tensor<4x3xi8>) -> tensor<4x3xi8>
    return %0 : tensor<4x3xi8>
  }
}
// -----
// Neg/23
module attributes {
  recorded.inputs = [dense<"0x000020410000E040"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x000020C10000E0C0"> : tensor<2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Neg"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// Neg/8
module attributes {
  recorded.inputs = [dense<"0x003F403F903F0040A03FA03F803FC03E803FF03F603F803F603F403F203F403F003FC03E"> : tensor<3x3x2xbf16>],
  recorded.outputs = [dense<"0x00BF40BF90BF00C0A0BFA0BF80BFC0BE80BFF0BF60BF80BF60BF40BF20BF40BF00BFC0BE"> : tensor<3x3x2xbf16>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3x2xbf16> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<3x3x2xbf16> {
    %0 = "tf.Neg"(%arg1) : (tensor<3x3x2xbf16>) -> tensor<3x3x2xbf16>
    return %0 : tensor<3x3x2xbf16>
  }
}
// -----
// Neg/10
module attributes {
  recorded.inputs = [dense<[[[-8], [4], [-5], [5]], [[-4], [4], [-7], [0]], [[3], [6], [-9], [-1]], [[-8], [8], [-2], [-6]]]> : tensor<4x4x1xi64>],
  recorded.outputs = [dense<[[[8], [-4], [5], [-5]], [[4], [-4], [7], [0]], [[-3], [-6], [9], [1]], [[8], [-8], [2], [6]]]> : tensor<4x4x1xi64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x1xi64> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x4x1xi64> {tf._default_layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Neg"(%arg1) : (tensor<4x4x1xi64>) -> tensor<4x4x1xi64>
    return %0 : tensor<4x4x1xi64>
  }
}
