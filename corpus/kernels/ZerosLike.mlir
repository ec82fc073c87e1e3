// ZerosLike/20
module attributes {
  recorded.inputs = [dense<"0x000080BF0000008000000080000080BF000000BF0000003F"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x000000000000000000000000000000000000000000000000"> : tensor<6xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<6xf32> {
    %0 = "tf.ZerosLike"(%arg1) : (tensor<6xf32>) -> tensor<6xf32>
    return %0 : tensor<6xf32>
  }
}
// -----
// ZerosLike/13
module attributes {
  recorded.inputs = [dense<[["\73\30"], ["\73\31"]]> : tensor<2x1x!tf_type.string>],
  recorded.outputs = [dense<[[""], [""]]> : tensor<2x1x!tf_type.string>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x!tf_type.string> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> tensor<2x1x!tf_type.string> {
    %0 = "tf.ZerosLike"(%arg1) : (tensor<2x1x!tf_type.string>) -> tensor<2x1x!tf_type.string>
    return %0 : tensor<2x1x!tf_type.string>
  }
}
// -----
// ZerosLike/4
module attributes {
  recorded.inputs = [dense<"0x000050C10000E0C0000000C1000020C1000040C000000040"> : tensor<3x1x2xf32>],
  recorded.outputs = [dense<"0x000000000000000000000000000000000000000000000000"> : tensor<3x1x2xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1x2xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<3x1x2xf32> {tf._default_layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.ZerosLike"(%arg1) : (tensor<3x1x2xf32>) -> tensor<3x1x2xf32>
    return %0 : tensor<3x1x2xf32>
  }
}
// -----
// ZerosLike/9
module attributes {
  recorded.inputs = [dense<[[[-2, -7], [9, 1]], [[-8, 3], [5, 6]]]> : tensor<2x2x2xi32>],
  recorded.outputs = [dense<[[[0, 0], [0, 0]], [[0, 0], [0, 0]]]> : tensor<2x2x2xi32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x2xi32> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x2x2xi32> {
    %0 = "tf.ZerosLike"(%arg1) : (tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=1|*CPU"}> : (tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    return %1 : tensor<2x2x2xi32>
  }
}
