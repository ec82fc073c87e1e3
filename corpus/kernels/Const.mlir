// Const/22
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x00000040000000400000004000000040"> : tensor<4x1x1x1xf32>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<4x1x1x1xf32> {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<4x1x1x1xf32>}> : () -> tensor<4x1x1x1xf32>
    return %cst : tensor<4x1x1x1xf32>
  }
}
// -----
// Const/20
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[true, true]> : tensor<2xi1>],
  tf._default_mesh = "|x=1,y=4,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<2xi1> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=4,z=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
    return %cst : tensor<2xi1>
  }
}
// -----
// Const/5
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<0> : tensor<i32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<i32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs: mesh:|x=1,y=4|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// Const/3
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x00000000000000C00000000000000080"> : tensor<complex<f64>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<complex<f64>> {
    %cst = "tf.Const"() <{value = dense<(-2.000000e+00,0.000000e+00)> : tensor<complex<f64>>}> : () -> tensor<complex<f64>>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<complex<f64>>) -> tensor<complex<f64>>
    return %0 : tensor<complex<f64>>
  }
}
