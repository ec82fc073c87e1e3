module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) -> tensor<4x4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[4, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.RFFT2D"(%arg1, %cst) : (tensor<4x6xf32>, tensor<2xi32>) -> tensor<4x4xcomplex<f32>>
    return %0 : tensor<4x4xcomplex<f32>>
  }
}
