// DTensorLayout/14
module attributes {
  recorded.inputs = [dense<"0x000010C1"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x000010C1"> : tensor<1xf32>],
  tf._default_mesh = "|x=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=1|*TPU"}) {
    %0 = "tf.Identity"(%arg1) : (tensor<1xf32>) -> tensor<1xf32>
    %1 = "tf.DTensorLayout"(%0) <{global_shape = #tf_type.shape<1>, layout = #dtensor.layout<sharding_specs:unsharded, mesh:|x=1|0|0|/job:localhost/task:0/device:TPU:0>}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// DTensorLayout/8
module attributes {
  recorded.inputs = [dense<[[-7, 2, -1]]> : tensor<1x3xi32>],
  recorded.outputs = [dense<[[-7, 2, -1]]> : tensor<1x3xi32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xi32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<1x3xi32> {
    %0 = "tf.Identity"(%arg1) : (tensor<1x3xi32>) -> tensor<1x3xi32>
    %1 = "tf.DTensorLayout"(%0) <{global_shape = #tf_type.shape<1x3>, layout = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=3,y=2|0,1,2,3,4,5|0,1,2,3,4,5|/job:localhost/task:0/device:CPU:0,/job:localhost/task:0/device:CPU:1,/job:localhost/task:0/device:CPU:2,/job:localhost/task:0/device:CPU:3,/job:localhost/task:0/device:CPU:4,/job:localhost/task:0/device:CPU:5>}> : (tensor<1x3xi32>) -> tensor<1x3xi32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU"}> : (tensor<1x3xi32>) -> tensor<1x3xi32>
    return %2 : tensor<1x3xi32>
  }
}
// -----
// DTensorLayout/10
module attributes {
  recorded.inputs = [dense<"0x000080BF0000A0BF"> : tensor<1x2xf32>],
  recorded.outputs = [dense<"0x000080BF0000A0BF"> : tensor<1x2xf32>, dense<"0x000080BF0000A0BF"> : tensor<1x2xf32>],
  tf._default_mesh = "|x=1,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=2,z=2|*CPU", tf._mesh = "|x=1,y=2,z=2|*CPU"}) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
    %0 = "tf.Identity"(%arg1) : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %1 = "tf.DTensorLayout"(%0) <{global_shape = #tf_type.shape<1x2>, layout = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=1,y=2,z=2|0,1,2,3|0,1,2,3|/job:localhost/task:0/device:CPU:0,/job:localhost/task:0/device:CPU:1,/job:localhost/task:0/device:CPU:2,/job:localhost/task:0/device:CPU:3>}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %2 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=1,y=2,z=2|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %3 = "tf.Relayout"(%1) <{layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2,z=2|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    return %2, %3 : tensor<1x2xf32>, tensor<1x2xf32>
  }
}
// -----
// DTensorLayout/3
module attributes {
  recorded.inputs = [dense<"0xE0BFF0BF00BF80BE90BFD0BF"> : tensor<6x1xbf16>],
  recorded.outputs = [dense<"0xE0BFF0BF00BF80BE90BFD0BF"> : tensor<6x1xbf16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<6x1xbf16> {
    %0 = "tf.Identity"(%arg1) : (tensor<6x1xbf16>) -> tensor<6x1xbf16>
    %1 = "tf.DTensorLayout"(%0) <{global_shape = #tf_type.shape<6x1>, layout = #dtensor.layout<sharding_specs:unsharded,unsharded, mesh:|x=2,y=3,z=2|0,1,2,3,4,5,6,7,8,9,10,11|0,1,2,3,4,5,6,7,8,9,10,11|/job:localhost/task:0/device:CPU:0,/job:localhost/task:0/device:CPU:1,/job:localhost/task:0/device:CPU:2,/job:localhost/task:0/device:CPU:3,/job:localhost/task:0/device:CPU:4,/job:localhost/task:0/device:CPU:5,/job:localhost/task:0/device:CPU:6,/job:localhost/task:0/device:CPU:7,/job:localhost/task:0/device:CPU:8,/job:localhost/task:0/device:CPU:9,/job:localhost/task:0/device:CPU:10,/job:localhost/task:0/device:CPU:11>}> : (tensor<6x1xbf16>) -> tensor<6x1xbf16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:z,unsharded, mesh:|x=2,y=3,z=2|*CPU"}> : (tensor<6x1xbf16>) -> tensor<6x1xbf16>
    return %2 : tensor<6x1xbf16>
  }
}
