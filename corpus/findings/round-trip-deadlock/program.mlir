module attributes {tf._default_mesh = "here|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:here|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Sum"(%arg1, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:there|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}> : (tensor<f32>) -> tensor<f32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs: mesh:here|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}> : (tensor<f32>) -> tensor<f32>
    %3 = "tf.Mul"(%arg1, %2) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %4 = "tf.Sum"(%3, %cst) <{keep_dims = false}> : (tensor<2xf32>, tensor<1xi32>) -> tensor<f32>
    return %4 : tensor<f32>
  }
}
