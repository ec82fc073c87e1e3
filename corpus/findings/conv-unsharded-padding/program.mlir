module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x3x1xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2|*CPU"}, %arg2: tensor<1x3x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU"}) -> tensor<1x2x3x1xf32> {
    %0 = "tf.Conv2D"(%arg1, %arg2) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<1x2x3x1xf32>, tensor<1x3x1x1xf32>) -> tensor<1x2x3x1xf32>
    return %0 : tensor<1x2x3x1xf32>
  }
}
