// Select/3
module attributes {
  recorded.inputs = [dense<"0x7B8882BD"> : tensor<f32>, dense<true> : tensor<i1>, dense<"0x28C3213F"> : tensor<f32>],
  recorded.outputs = [dense<"0x7B8882BD"> : tensor<f32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<f32> {
    %0 = "tf.Select"(%arg2, %arg1, %arg3) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=3|*CPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// Select/8
module attributes {
  recorded.inputs = [dense<"0x00BD00BA00B000C080BC00BD"> : tensor<6xf16>, dense<true> : tensor<i1>, dense<"0x80BF00BF80BE00B000B800BC"> : tensor<6xf16>],
  recorded.outputs = [dense<"0x00BD00BA00B000C080BC00BD"> : tensor<6xf16>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf16> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg3: tensor<6xf16> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<6xf16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3|*CPU"}) {
    %0 = "tf.Select"(%arg2, %arg1, %arg3) : (tensor<i1>, tensor<6xf16>, tensor<6xf16>) -> tensor<6xf16>
    return %0 : tensor<6xf16>
  }
}
// -----
// Select/18
module attributes {
  recorded.inputs = [dense<[2, 8, 2, 6]> : tensor<4xui16>, dense<[true, false, true, true]> : tensor<4xi1>],
  recorded.outputs = [dense<[2, 4, 2, 6]> : tensor<4xui16>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui16> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}, %arg2: tensor<4xi1> {tf._layout = "sharding_specs:z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<4xui16> {
    %cst = "tf.Const"() <{value = dense<[3, 4, 65533, 65535]> : tensor<4xui16>}> : () -> tensor<4xui16>
    %0 = "tf.Select"(%arg2, %arg1, %cst) : (tensor<4xi1>, tensor<4xui16>, tensor<4xui16>) -> tensor<4xui16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<4xui16>) -> tensor<4xui16>
    return %1 : tensor<4xui16>
  }
}
// -----
// Select/5
module attributes {
  recorded.inputs = [dense<"0x803F70C180BF104110C1E0C0404020C1504180C130C140C020C1E0C0504180C0"> : tensor<4x4xbf16>, dense<[[false, true, true, false], [true, false, true, false], [true, false, false, true], [true, false, true, true]]> : tensor<4x4xi1>, dense<"0x50C14041E040A0C010C13041704130C170C100C000C0E0401041A040804010C1"> : tensor<4x4xbf16>],
  recorded.outputs = [dense<"0x50C170C180BFA0C010C13041404030C1504100C000C040C020C1A040504180C0"> : tensor<4x4xbf16>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}, %arg2: tensor<4x4xi1> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}, %arg3: tensor<4x4xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<4x4xbf16> {
    %0 = "tf.Select"(%arg2, %arg1, %arg3) : (tensor<4x4xi1>, tensor<4x4xbf16>, tensor<4x4xbf16>) -> tensor<4x4xbf16>
    return %0 : tensor<4x4xbf16>
  }
}
