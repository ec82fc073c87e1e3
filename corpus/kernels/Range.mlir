// Range/12
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x000000000000403F0000C03F00001040"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.Range"(%cst, %cst_0, %cst_1) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// Range/17
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[4, 7, 10, 13, 16, 19, 22, 25, 28]> : tensor<9xi64>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<9xi64> {tf._default_layout = "sharding_specs:x, mesh:|x=3,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
    %cst_0 = "tf.Const"() <{value = dense<31> : tensor<i64>}> : () -> tensor<i64>
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.Range"(%cst, %cst_0, %cst_1) : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<9xi64>
    return %0 : tensor<9xi64>
  }
}
// -----
// Range/3
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x000000BF000040BF000080BF"> : tensor<3xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<3xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<-1.250000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<-2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.Range"(%cst, %cst_0, %cst_1) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
}
// -----
// Range/23
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x000000000000E83F000000000000F03F000000000000F43F000000000000F83F"> : tensor<4xf64>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<4xf64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %cst_0 = "tf.Const"() <{value = dense<1.750000e+00> : tensor<f64>}> : () -> tensor<f64>
    %cst_1 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %0 = "tf.Range"(%cst, %cst_0, %cst_1) : (tensor<f64>, tensor<f64>, tensor<f64>) -> tensor<4xf64>
    return %0 : tensor<4xf64>
  }
}
