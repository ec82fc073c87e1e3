module attributes {tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2x1x1xf32> {tf._layout = "sharding_specs:unsharded,x,y,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) -> tensor<1x2x2x1x1xf32> {
    %0 = "tf.BiasAdd"(%arg1, %arg2) <{data_format = "NCHW"}> : (tensor<1x2x2x1x1xf32>, tensor<2xf32>) -> tensor<1x2x2x1x1xf32>
    return %0 : tensor<1x2x2x1x1xf32>
  }
}
