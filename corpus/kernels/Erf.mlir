// Erf/20
module attributes {
  recorded.inputs = [dense<"0x4B0A9F3F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0xDBCD6B3F"> : tensor<1xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1xf32> {
    %0 = "tf.Erf"(%arg1) : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Erf/4
module attributes {
  recorded.inputs = [dense<"0xC0BF"> : tensor<bf16>],
  recorded.outputs = [dense<"0x77BF"> : tensor<bf16>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<bf16> {
    %0 = "tf.Erf"(%arg1) : (tensor<bf16>) -> tensor<bf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=3|*CPU"}> : (tensor<bf16>) -> tensor<bf16>
    return %1 : tensor<bf16>
  }
}
// -----
// Erf/13
module attributes {
  recorded.inputs = [dense<"0x64CABDBF8612603FD03DCBBF6F7EFABF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x9AC876BFDCC2483FFCAA79BFE88D7EBF"> : tensor<4xf32>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}) -> tensor<4xf32> {
    %0 = "tf.Erf"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=3|*TPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// Erf/1
module attributes {
  recorded.inputs = [dense<"0x000080410000803F000070C10000803F0000004000001041000010C1000010410000A0C00000803F0000004100008041"> : tensor<1x2x2x3xf32>],
  recorded.outputs = [dense<"0x0000803F3EBB573F000080BF3EBB573F70CD7E3F0000803F000080BF0000803F000080BF3EBB573F0000803F0000803F"> : tensor<1x2x2x3xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<1x2x2x3xf32> {
    %0 = "tf.Erf"(%arg1) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
    return %0 : tensor<1x2x2x3xf32>
  }
}
