module attributes {tf._default_mesh = "here|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:here|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded, mesh:there|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}> : (tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Sum"(%0, %cst) <{keep_dims = false}> : (tensor<4xf32>, tensor<1xi32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
