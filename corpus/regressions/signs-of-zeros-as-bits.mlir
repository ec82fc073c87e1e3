// The signs of a complex product's zeros depend on the order of its factors, and show as bits.
module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x6xcomplex<f32>> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x2x6x3xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Prod"(%arg1, %cst) <{keep_dims = true}> : (tensor<4x2x6xcomplex<f32>>, tensor<1xi32>) -> tensor<1x2x6xcomplex<f32>>
    %1 = "tf.Bitcast"(%0) : (tensor<1x2x6xcomplex<f32>>) -> tensor<1x2x6x2xi32>
    %2 = "tf.Cast"(%1) : (tensor<1x2x6x2xi32>) -> tensor<1x2x6x2xcomplex<f32>>
    %cst_0 = "tf.Const"() <{value = dense<[2, 6, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %3 = "tf.IRFFT3D"(%2, %cst_0) : (tensor<1x2x6x2xcomplex<f32>>, tensor<3xi32>) -> tensor<1x2x6x3xf32>
    return %3 : tensor<1x2x6x3xf32>
  }
}
