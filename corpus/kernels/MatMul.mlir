// MatMul/5
module attributes {
  recorded.inputs = [dense<"0x00000080"> : tensor<1x1xf32>, dense<"0x000080BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x00000000"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<1x1xf32> {
    %0 = "tf.MatMul"(%arg1, %arg2) <{transpose_a = false, transpose_b = false}> : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %1 : tensor<1x1xf32>
  }
}
// -----
// MatMul/7
module attributes {
  recorded.inputs = [dense<[[-2, -1, -9, 7], [0, -1, 4, 1]]> : tensor<2x4xi32>, dense<[[7, -8, -1], [1, -9, 9]]> : tensor<2x3xi32>],
  recorded.outputs = [dense<[[-14, 16, 2], [-8, 17, -8], [-59, 36, 45], [50, -65, 2]]> : tensor<4x3xi32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<2x3xi32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<4x3xi32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.MatMul"(%arg1, %arg2) <{transpose_a = true, transpose_b = false}> : (tensor<2x4xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
    return %0 : tensor<4x3xi32>
  }
}
// -----
// MatMul/17
module attributes {
  recorded.inputs = [dense<"0x000020C1000030C10000E0C0"> : tensor<1x3xf32>, dense<"0x000020BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x0000C8400000DC4000008C40"> : tensor<3x1xf32>],
  tf._default_mesh = "|x=1,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=1|*TPU", tf._mesh = "|x=1,y=1|*TPU"}, %arg2: tensor<1x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=1|*TPU", tf._mesh = "|x=1,y=1|*TPU"}) -> tensor<3x1xf32> {
    %0 = "tf.MatMul"(%arg1, %arg2) <{transpose_a = true, transpose_b = true}> : (tensor<1x3xf32>, tensor<1x1xf32>) -> tensor<3x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=1|*TPU"}> : (tensor<3x1xf32>) -> tensor<3x1xf32>
    return %1 : tensor<3x1xf32>
  }
}
// -----
// MatMul/6
module attributes {
  recorded.inputs = [dense<[[-7, -9, -4, -1], [-2, -10, -10, -7], [-5, -4, -6, -9], [-10, -10, -1, -7], [-3, -2, -4, -6], [-3, -5, -3, -9], [-7, -3, -9, -2], [-9, -10, -6, -2]]> : tensor<8x4xi32>, dense<[[-10, -8], [-10, -4], [-7, -7], [-7, -10]]> : tensor<4x2xi32>],
  recorded.outputs = [dense<[[195, 130], [239, 196], [195, 188], [256, 197], [120, 120], [164, 155], [177, 151], [246, 174]]> : tensor<8x2xi32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x4xi32> {tf._layout = "sharding_specs:y,x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<4x2xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<8x2xi32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=4,y=2|*CPU"}) {
    %0 = "tf.MatMul"(%arg1, %arg2) <{transpose_a = false, transpose_b = false}> : (tensor<8x4xi32>, tensor<4x2xi32>) -> tensor<8x2xi32>
    return %0 : tensor<8x2xi32>
  }
}
