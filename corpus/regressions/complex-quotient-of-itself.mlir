// z / z is exactly 1 for most complex z, but not for all.
module attributes {tf._default_mesh = "|y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6x6xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|y=2|*TPU", tf._mesh = "|y=2|*TPU"}, %arg2: tensor<1x6x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|y=2|*TPU", tf._mesh = "|y=2|*TPU"}, %arg3: tensor<1x1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|y=2|*TPU", tf._mesh = "|y=2|*TPU"}, %arg4: tensor<complex<f64>> {tf._layout = "sharding_specs: mesh:|y=2|*TPU", tf._mesh = "|y=2|*TPU"}) -> tensor<1x6x6xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<[[(2.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.000000e+00,0.000000e+00), (2.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (2.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (2.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (2.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (2.000000e+00,0.000000e+00)]]> : tensor<6x6xcomplex<f64>>}> : () -> tensor<6x6xcomplex<f64>>
    %0 = "tf.AddV2"(%arg1, %cst) : (tensor<1x6x6xcomplex<f64>>, tensor<6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    %1 = "tf.Cholesky"(%0) : (tensor<1x6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    %2 = "tf.AddV2"(%arg2, %1) : (tensor<1x6x1xcomplex<f64>>, tensor<1x6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    %3 = "tf.AddV2"(%arg3, %2) : (tensor<1x1x1xcomplex<f64>>, tensor<1x6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    %4 = "tf.BatchMatMul"(%3, %3) <{adj_x = true, adj_y = false}> : (tensor<1x6x6xcomplex<f64>>, tensor<1x6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    %5 = "tf.DivNoNan"(%arg4, %4) : (tensor<complex<f64>>, tensor<1x6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    %6 = "tf.DivNoNan"(%5, %5) : (tensor<1x6x6xcomplex<f64>>, tensor<1x6x6xcomplex<f64>>) -> tensor<1x6x6xcomplex<f64>>
    return %6 : tensor<1x6x6xcomplex<f64>>
  }
}
