// Xdivy/12
module attributes {
  recorded.inputs = [dense<"0x0000E040"> : tensor<1xf32>, dense<"0x0000C0C000003041"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x555595BFBAE8223F"> : tensor<2xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.Xdivy"(%arg1, %arg2) : (tensor<1xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Xdivy/1
module attributes {
  recorded.inputs = [dense<"0x000000BE000000C0"> : tensor<1x2xf32>, dense<"0x0000A0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x000020410000203F"> : tensor<1x2xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<1x2xf32> {
    %0 = "tf.Xdivy"(%arg2, %arg1) : (tensor<f32>, tensor<1x2xf32>) -> tensor<1x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    return %1 : tensor<1x2xf32>
  }
}
// -----
// Xdivy/18
module attributes {
  recorded.inputs = [dense<"0x0000403F"> : tensor<f32>, dense<"0x0000603F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000603F"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<f32> {
    %0 = "tf.Abs"(%arg1) : (tensor<f32>) -> tensor<f32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %2 = "tf.Xdivy"(%arg2, %1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %2 : tensor<f32>
  }
}
// -----
// Xdivy/3
module attributes {
  recorded.inputs = [dense<"0x8CB3"> : tensor<f16>],
  recorded.outputs = [dense<"0x2D46"> : tensor<f16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<f16> {
    %cst = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %0 = "tf.Abs"(%arg1) : (tensor<f16>) -> tensor<f16>
    %cst_0 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f16>}> : () -> tensor<f16>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<f16>, tensor<f16>) -> tensor<f16>
    %2 = "tf.Xdivy"(%cst, %1) : (tensor<f16>, tensor<f16>) -> tensor<f16>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<f16>) -> tensor<f16>
    return %3 : tensor<f16>
  }
}
