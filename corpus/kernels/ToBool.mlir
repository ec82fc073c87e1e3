// ToBool/6
module attributes {
  recorded.inputs = [dense<"0x0036"> : tensor<f16>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<i1> {
    %0 = "tf.ToBool"(%arg1) : (tensor<f16>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// ToBool/18
module attributes {
  recorded.inputs = [dense<"0x0040F03F80BFB0BF"> : tensor<4xbf16>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=4,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xbf16> {tf._layout = "sharding_specs:x, mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}) -> tensor<i1> {
    %0 = "tf.ToBool"(%arg1) : (tensor<4xbf16>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// ToBool/13
module attributes {
  recorded.inputs = [dense<"0x0000D03F0000903F0000003E0000C03E0000803E0000C03E0000C03E0000003F0000803E"> : tensor<9xf32>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<i1> {
    %0 = "tf.ToBool"(%arg1) : (tensor<9xf32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// ToBool/9
module attributes {
  recorded.inputs = [dense<1> : tensor<ui32>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<ui32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<i1> {
    %0 = "tf.ToBool"(%arg1) : (tensor<ui32>) -> tensor<i1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}> : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
