module attributes {tf._default_mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:0"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:0"}) -> tensor<2x2xf32> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded,x, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:0"}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
