module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<2xi1> {
    %cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.StatelessRandomUniform"(%cst_0, %arg1) : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xf32>
    %1 = "tf.Less"(%0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
    return %1 : tensor<2xi1>
  }
}
