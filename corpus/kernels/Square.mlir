// Square/6
module attributes {
  recorded.inputs = [dense<"0x00000000000080BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x000000000000803F"> : tensor<2xf32>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<2xf32> {
    %0 = "tf.Square"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Square/8
module attributes {
  recorded.inputs = [dense<[[-1, 6], [5, 2], [-3, -8], [8, -8]]> : tensor<4x2xi8>],
  recorded.outputs = [dense<[[1, 36], [25, 4], [9, 64], [64, 64]]> : tensor<4x2xi8>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xi8> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x2xi8> {
    %0 = "tf.Square"(%arg1) : (tensor<4x2xi8>) -> tensor<4x2xi8>
    return %0 : tensor<4x2xi8>
  }
}
// -----
// Square/3
module attributes {
  recorded.inputs = [dense<"0x0040803C0030003C003D"> : tensor<5xf16>],
  recorded.outputs = [dense<"0x0044103D0024003C403E"> : tensor<5xf16>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5xf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> (tensor<5xf16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=2,z=2|*CPU"}) {
    %0 = "tf.Square"(%arg1) : (tensor<5xf16>) -> tensor<5xf16>
    return %0 : tensor<5xf16>
  }
}
// -----
// Square/12
module attributes {
  recorded.inputs = [dense<"0x0000B03F000000400000F0BF"> : tensor<1x3xf32>],
  recorded.outputs = [dense<"0x0000F23F0000804000006140"> : tensor<1x3xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1x3xf32> {
    %0 = "tf.Square"(%arg1) : (tensor<1x3xf32>) -> tensor<1x3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU"}> : (tensor<1x3xf32>) -> tensor<1x3xf32>
    return %1 : tensor<1x3xf32>
  }
}
