module attributes {tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x1xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}, %arg2: tensor<2x1x1x1xf32> {tf._layout = "sharding_specs:y,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}) -> tensor<2x1x1x1xf32> {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<2x1x1x1xf32>) -> tensor<2x1x1x1xf32>
    %1 = "tf.MaxPoolGradGrad"(%arg1, %0, %arg2) <{data_format = "NHWC", ksize = [1, 1, 1, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<2x1x1x1xf32>, tensor<2x1x1x1xf32>, tensor<2x1x1x1xf32>) -> tensor<2x1x1x1xf32>
    return %1 : tensor<2x1x1x1xf32>
  }
}
