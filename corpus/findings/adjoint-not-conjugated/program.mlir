module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) -> tensor<1x1xcomplex<f32>> {
    %0 = "tf.BatchMatMulV2"(%arg1, %arg1) <{adj_x = false, adj_y = true, grad_x = false, grad_y = false}> : (tensor<1x1xcomplex<f32>>, tensor<1x1xcomplex<f32>>) -> tensor<1x1xcomplex<f32>>
    return %0 : tensor<1x1xcomplex<f32>>
  }
}
