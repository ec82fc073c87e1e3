// NextAfter/9
module attributes {
  recorded.inputs = [dense<"0x000060BF000060BF0000B0BF0000D0BF000020BF000060BF0000A0BF0000C0BF"> : tensor<4x2xf32>, dense<"0x0000A0BF0000C0BF"> : tensor<1x2xf32>],
  recorded.outputs = [dense<"0xFFFF9FBFFFFFBFBF0100A0BF0100C0BFFFFF9FBFFFFFBFBF0000A0BF0000C0BF"> : tensor<4x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x2xf32> {
    %0 = "tf.NextAfter"(%arg2, %arg1) : (tensor<1x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
}
// -----
// NextAfter/6
module attributes {
  recorded.inputs = [dense<"0x000070410000E040000000C0"> : tensor<3xf32>, dense<"0x00001041000000C0000020C1"> : tensor<3xf32>],
  recorded.outputs = [dense<"0xFFFF6F41FFFFDF40010000C0"> : tensor<3xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}, %arg2: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> tensor<3xf32> {
    %0 = "tf.NextAfter"(%arg1, %arg2) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// NextAfter/5
module attributes {
  recorded.inputs = [dense<"0x000000000000EC3F0000000000000040000000000000FE3F"> : tensor<3xf64>, dense<"0x000000000000D83F"> : tensor<f64>],
  recorded.outputs = [dense<"0x010000000000D83F010000000000D83F010000000000D83F"> : tensor<3xf64>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<3xf64> {
    %0 = "tf.NextAfter"(%arg2, %arg1) : (tensor<f64>, tensor<3xf64>) -> tensor<3xf64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=3|*CPU"}> : (tensor<3xf64>) -> tensor<3xf64>
    return %1 : tensor<3xf64>
  }
}
// -----
// NextAfter/16
module attributes {
  recorded.inputs = [dense<"0x000000000000FABF000000000000F4BF000000000000F8BF000000000000F4BF000000000000D0BF000000000000ECBF000000000000FABF000000000000F0BF"> : tensor<8x1xf64>, dense<"0x000000000000F4BF"> : tensor<1xf64>],
  recorded.outputs = [dense<"0xFFFFFFFFFFFFF9BF000000000000F4BFFFFFFFFFFFFFF7BF000000000000F4BF010000000000D0BF010000000000ECBFFFFFFFFFFFFFF9BF010000000000F0BF"> : tensor<8x1xf64>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x1xf64> {tf._layout = "sharding_specs:y,x, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}, %arg2: tensor<1xf64> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<8x1xf64> {
    %0 = "tf.NextAfter"(%arg1, %arg2) : (tensor<8x1xf64>, tensor<1xf64>) -> tensor<8x1xf64>
    return %0 : tensor<8x1xf64>
  }
}
