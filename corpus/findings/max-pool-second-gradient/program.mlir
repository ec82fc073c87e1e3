module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x1xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<2x1x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}) -> tensor<2x1x1x1xf32> {
    %0 = "tf.MaxPoolGradGrad"(%arg1, %arg1, %arg2) <{data_format = "NHWC", ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<2x1x1x1xf32>, tensor<2x1x1x1xf32>, tensor<2x1x1x1xf32>) -> tensor<2x1x1x1xf32>
    return %0 : tensor<2x1x1x1xf32>
  }
}
