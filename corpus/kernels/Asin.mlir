// Asin/7
module attributes {
  recorded.inputs = [dense<"0xB650083F5B7326BE"> : tensor<1x1xcomplex<f32>>],
  recorded.outputs = [dense<"0xFCE80C3F842142BE"> : tensor<1x1xcomplex<f32>>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x1xcomplex<f32>> {
    %0 = "tf.Asin"(%arg1) : (tensor<1x1xcomplex<f32>>) -> tensor<1x1xcomplex<f32>>
    return %0 : tensor<1x1xcomplex<f32>>
  }
}
// -----
// Asin/19
module attributes {
  recorded.inputs = [dense<"0x0000E0BD000052BF0000C4BE0000E0BE000028BF0000E0BD0000E0BE00008CBE"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0xF472E0BDD44276BF2A22C9BE94D7E7BE2B4137BFF472E0BD94D7E7BE59CE8DBE"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x4xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.Asin"(%arg1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
}
// -----
// Asin/6
module attributes {
  recorded.inputs = [dense<"0x0000"> : tensor<f16>],
  recorded.outputs = [dense<"0x0000"> : tensor<f16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<f16> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<f16>, tensor<f16>, tensor<f16>) -> tensor<f16>
    %1 = "tf.Asin"(%0) : (tensor<f16>) -> tensor<f16>
    return %1 : tensor<f16>
  }
}
// -----
// Asin/13
module attributes {
  recorded.inputs = [dense<"0x003880BE00BE0000"> : tensor<4x1xf16>],
  recorded.outputs = [dense<"0x303848BE48BE0000"> : tensor<4x1xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x1xf16> {
    %cst = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f16>}> : () -> tensor<f16>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<4x1xf16>, tensor<f16>, tensor<f16>) -> tensor<4x1xf16>
    %1 = "tf.Asin"(%0) : (tensor<4x1xf16>) -> tensor<4x1xf16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x1xf16>) -> tensor<4x1xf16>
    return %2 : tensor<4x1xf16>
  }
}
