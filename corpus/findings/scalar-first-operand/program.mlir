module attributes {tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}, %arg3: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.SelectV2"(%arg1, %arg2, %arg3) : (tensor<i1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
