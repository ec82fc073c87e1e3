// Cos/2
module attributes {
  recorded.inputs = [dense<"0x0000000000000080"> : tensor<f64>],
  recorded.outputs = [dense<"0x000000000000F03F"> : tensor<f64>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<f64> {tf._default_layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU"}) {
    %0 = "tf.Cos"(%arg1) : (tensor<f64>) -> tensor<f64>
    return %0 : tensor<f64>
  }
}
// -----
// Cos/16
module attributes {
  recorded.inputs = [dense<"0x000000BE0000E03F000000800000F03F0000D0BF0000D03F0000D0BF0000803F0000803E"> : tensor<3x3xf32>],
  recorded.outputs = [dense<"0xAB007E3F228636BE0000803F745C99BED8E85DBDD8E85DBDD8E85DBD40510A3FA50A783F"> : tensor<3x3xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<3x3xf32> {
    %0 = "tf.Cos"(%arg1) : (tensor<3x3xf32>) -> tensor<3x3xf32>
    return %0 : tensor<3x3xf32>
  }
}
// -----
// Cos/15
module attributes {
  recorded.inputs = [dense<"0x0000C0BE0000D0BF000020BF000080BE000000BF000060BF000020BF000000BF"> : tensor<8xf32>],
  recorded.outputs = [dense<"0xBF356E3FD8E85DBD489B4F3FA50A783F40A9603F5F18243F489B4F3F40A9603F"> : tensor<8xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<8xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU"}) {
    %0 = "tf.Cos"(%arg1) : (tensor<8xf32>) -> tensor<8xf32>
    return %0 : tensor<8xf32>
  }
}
// -----
// Cos/22
module attributes {
  recorded.inputs = [dense<"0x80BC80BC00B800C000BF00BB00BD80BE80BC00B000BB00B6"> : tensor<2x6xf16>],
  recorded.outputs = [dense<"0xE636E636053BA9B6B4B121390C35EFAAE636F03B2139723B"> : tensor<2x6xf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2x6xf16> {
    %0 = "tf.Cos"(%arg1) : (tensor<2x6xf16>) -> tensor<2x6xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=1,y=2|*CPU"}> : (tensor<2x6xf16>) -> tensor<2x6xf16>
    return %1 : tensor<2x6xf16>
  }
}
