// Identity/11
module attributes {
  recorded.inputs = [dense<[[2, 2], [1, 6], [8, 6], [6, 2], [-4, -4], [7, -4]]> : tensor<6x2xi8>],
  recorded.outputs = [dense<[[2, 2], [1, 6], [8, 6], [6, 2], [-4, -4], [7, -4]]> : tensor<6x2xi8>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xi8> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6x2xi8> {
    %0 = "tf.Identity"(%arg1) : (tensor<6x2xi8>) -> tensor<6x2xi8>
    return %0 : tensor<6x2xi8>
  }
}
// -----
// Identity/4
module attributes {
  recorded.inputs = [dense<"0x3196A53E5606AABE8F25BD3ECC65C63F76A389BF52CE58BF036B823F015F2FBF"> : tensor<1x4x2xf32>],
  recorded.outputs = [dense<"0x3196A53E5606AABE8F25BD3ECC65C63F76A389BF52CE58BF036B823F015F2FBF"> : tensor<1x4x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x2xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x4x2xf32> {
    %0 = "tf.Identity"(%arg1) : (tensor<1x4x2xf32>) -> tensor<1x4x2xf32>
    return %0 : tensor<1x4x2xf32>
  }
}
// -----
// Identity/20
module attributes {
  recorded.inputs = [dense<"0x000000C100003041000010C1000010410000A0C0000030C100005041000080C0"> : tensor<4x2xf32>],
  recorded.outputs = [dense<"0x000000C100003041000010C1000010410000A0C0000030C100005041000080C0"> : tensor<4x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x2xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Identity"(%arg1) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
}
// -----
// Identity/18
module attributes {
  recorded.inputs = [dense<"0xFFD579BF2E3DA63FE867DEBFA6C6E8BEA3E5943F6570CE3E77F0283FBA4883BF"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0xFFD579BF2E3DA63FE867DEBFA6C6E8BEA3E5943F6570CE3E77F0283FBA4883BF"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xcomplex<f32>> {
    %0 = "tf.Identity"(%arg1) : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}> : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %1 : tensor<4xcomplex<f32>>
  }
}
