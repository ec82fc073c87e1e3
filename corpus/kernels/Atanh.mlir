// Atanh/9
module attributes {
  recorded.inputs = [dense<"0x20B6"> : tensor<f16>],
  recorded.outputs = [dense<"0x74B6"> : tensor<f16>],
  tf._default_mesh = "|x=3,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}) -> tensor<f16> {
    %0 = "tf.Atanh"(%arg1) : (tensor<f16>) -> tensor<f16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=3,y=3|*TPU"}> : (tensor<f16>) -> tensor<f16>
    return %1 : tensor<f16>
  }
}
// -----
// Atanh/19
module attributes {
  recorded.inputs = [dense<"0x0000283E0000603E"> : tensor<1x2xf32>],
  recorded.outputs = [dense<"0x3A88293EDCAD633E"> : tensor<1x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x2xf32> {
    %0 = "tf.Atanh"(%arg1) : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    return %1 : tensor<1x2xf32>
  }
}
// -----
// Atanh/7
module attributes {
  recorded.inputs = [dense<"0x00001A3F0000A8BE000060BF0000E0BD000060BF0000523F00000C3F0000A83E000044BF"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x5512323F9573AEBEB250ADBF53E6E0BDB250ADBFE131943F56291D3F9573AE3ED43C81BF"> : tensor<9xf32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> (tensor<9xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=3|*TPU"}) {
    %0 = "tf.Atanh"(%arg1) : (tensor<9xf32>) -> tensor<9xf32>
    return %0 : tensor<9xf32>
  }
}
// -----
// Atanh/13
module attributes {
  recorded.inputs = [dense<"0x000000000000D53F000000000000D53F000000000000ECBF000000000000DCBF000000000000D53F000000000040E3BF"> : tensor<3x2xf64>],
  recorded.outputs = [dense<"0x0A68719F72CED53F0A68719F72CED53F1F484D3916AAF5BF96C3920C4E06DEBF0A68719F72CED53FD0E368844A42E6BF"> : tensor<3x2xf64>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xf64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<3x2xf64> {
    %0 = "tf.Atanh"(%arg1) : (tensor<3x2xf64>) -> tensor<3x2xf64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU"}> : (tensor<3x2xf64>) -> tensor<3x2xf64>
    return %1 : tensor<3x2xf64>
  }
}
