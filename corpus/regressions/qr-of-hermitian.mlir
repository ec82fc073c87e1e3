// The last pivot of a Hermitian matrix is real in one order of the sums, and nearly so in another.
module attributes {tf._default_mesh = "|z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2x4xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded,z, mesh:|z=2|*TPU", tf._mesh = "|z=2|*TPU"}) -> tensor<2x2x2xcomplex<f64>> {
    %0 = "tf.BatchMatMulV2"(%arg1, %arg1) <{adj_y = true}> : (tensor<2x2x4xcomplex<f64>>, tensor<2x2x4xcomplex<f64>>) -> tensor<2x2x2xcomplex<f64>>
    %cst = "tf.Const"() <{value = dense<[[(2.450000e+01,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.000000e+00,0.000000e+00), (2.450000e+01,0.000000e+00)]]> : tensor<2x2xcomplex<f64>>}> : () -> tensor<2x2xcomplex<f64>>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<2x2x2xcomplex<f64>>, tensor<2x2xcomplex<f64>>) -> tensor<2x2x2xcomplex<f64>>
    %q, %r = "tf.Qr"(%1) <{full_matrices = false}> : (tensor<2x2x2xcomplex<f64>>) -> (tensor<2x2x2xcomplex<f64>>, tensor<2x2x2xcomplex<f64>>)
    return %r : tensor<2x2x2xcomplex<f64>>
  }
}
