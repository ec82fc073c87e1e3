// IsNan/10
module attributes {
  recorded.inputs = [dense<"0x0000000000000040"> : tensor<f64>],
  recorded.outputs = [dense<false> : tensor<i1>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3|*TPU"}) {
    %0 = "tf.Log"(%arg1) : (tensor<f64>) -> tensor<f64>
    %1 = "tf.IsNan"(%0) : (tensor<f64>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
// -----
// IsNan/12
module attributes {
  recorded.inputs = [dense<"0x803F803F003F003F803F803F003F803F"> : tensor<8xbf16>],
  recorded.outputs = [dense<[false, false, false, false, false, false, false, false]> : tensor<8xi1>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xbf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<8xi1> {
    %0 = "tf.Log"(%arg1) : (tensor<8xbf16>) -> tensor<8xbf16>
    %1 = "tf.IsNan"(%0) : (tensor<8xbf16>) -> tensor<8xi1>
    return %1 : tensor<8xi1>
  }
}
// -----
// IsNan/11
module attributes {
  recorded.inputs = [dense<"0x0000C03F0000803F0000803F0000403F000000400000B03F0000803E0000903F"> : tensor<4x2xf32>],
  recorded.outputs = [dense<[[false, false], [false, false], [false, false], [false, false]]> : tensor<4x2xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x2xi1> {
    %0 = "tf.Log"(%arg1) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %1 = "tf.IsNan"(%0) : (tensor<4x2xf32>) -> tensor<4x2xi1>
    return %1 : tensor<4x2xi1>
  }
}
// -----
// IsNan/16
module attributes {
  recorded.inputs = [dense<"0x003D0038803E803D003F003E"> : tensor<6xf16>],
  recorded.outputs = [dense<[false, false, false, false, false, false]> : tensor<6xi1>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf16> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6xi1> {
    %0 = "tf.Log"(%arg1) : (tensor<6xf16>) -> tensor<6xf16>
    %1 = "tf.IsNan"(%0) : (tensor<6xf16>) -> tensor<6xi1>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU"}> : (tensor<6xi1>) -> tensor<6xi1>
    return %2 : tensor<6xi1>
  }
}
