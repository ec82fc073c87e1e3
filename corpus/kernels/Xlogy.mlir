// Xlogy/10
module attributes {
  recorded.inputs = [dense<"0x803D003000390040"> : tensor<2x2xf16>, dense<"0x80BE80BF"> : tensor<2xf16>],
  recorded.outputs = [dense<"0x24B8CD431C3A33BD"> : tensor<2x2xf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2xf16> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2x2xf16> {
    %0 = "tf.Xlogy"(%arg2, %arg1) : (tensor<2xf16>, tensor<2x2xf16>) -> tensor<2x2xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=1,y=2|*CPU"}> : (tensor<2x2xf16>) -> tensor<2x2xf16>
    return %1 : tensor<2x2xf16>
  }
}
// -----
// Xlogy/21
module attributes {
  recorded.inputs = [dense<"0x00007041"> : tensor<f32>, dense<"0x0000C040000080BF0000C0C0000040C0"> : tensor<4xf32>],
  recorded.outputs = [dense<"0xE8E8DB41C2375640E8E8DB4148708D41"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU"}) {
    %0 = "tf.Abs"(%arg2) : (tensor<4xf32>) -> tensor<4xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %2 = "tf.Xlogy"(%arg1, %1) : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
    return %2 : tensor<4xf32>
  }
}
// -----
// Xlogy/19
module attributes {
  recorded.inputs = [dense<"0x273A323E7AE0343F"> : tensor<2xf32>, dense<"0x580BD4BF70A8783F"> : tensor<2xf32>],
  recorded.outputs = [dense<"0xE5E9B53FE8BB30BD"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = "tf.Xlogy"(%arg2, %1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %3 : tensor<2xf32>
  }
}
// -----
// Xlogy/3
module attributes {
  recorded.inputs = [dense<"0x000000000000D03F000000000000E43F0000000000000040000000000000FC3F000000000000F23F000000000000F83F000000000000E03F000000000000D83F"> : tensor<1x4xcomplex<f64>>, dense<"0x000000000000F4BF000000000000C0BF"> : tensor<1x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x5EF1019DC897E43FF9B56F61A303F7BF987B70A63E1CF2BF7AC51892D654F0BFF0D7AB01676FE5BF3C7CE16199CDF3BF1C4CBD44C85FE53F2CD44DEA2ADCE7BF"> : tensor<1x4xcomplex<f64>>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> (tensor<1x4xcomplex<f64>> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=4,y=4|*CPU"}) {
    %0 = "tf.Xlogy"(%arg2, %arg1) : (tensor<1x1xcomplex<f64>>, tensor<1x4xcomplex<f64>>) -> tensor<1x4xcomplex<f64>>
    return %0 : tensor<1x4xcomplex<f64>>
  }
}
