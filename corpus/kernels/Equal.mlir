// Equal/13
module attributes {
  recorded.inputs = [dense<"0x00BC00BC003C00B8"> : tensor<1x4xf16>, dense<"0x003C"> : tensor<1x1xf16>],
  recorded.outputs = [dense<[[false, false, true, false]]> : tensor<1x4xi1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x1xf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4xi1> {
    %0 = "tf.Equal"(%arg2, %arg1) <{incompatible_shape_error = true}> : (tensor<1x1xf16>, tensor<1x4xf16>) -> tensor<1x4xi1>
    return %0 : tensor<1x4xi1>
  }
}
// -----
// Equal/18
module attributes {
  recorded.inputs = [dense<"0x00003041000000C100003041"> : tensor<3xf32>, dense<"0x00002041000020410000E0C0"> : tensor<3xf32>],
  recorded.outputs = [dense<[false, false, false]> : tensor<3xi1>],
  tf._default_mesh = "|x=4,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:z, mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}, %arg2: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}) -> tensor<3xi1> {
    %0 = "tf.Equal"(%arg2, %arg1) <{incompatible_shape_error = false}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
    return %0 : tensor<3xi1>
  }
}
// -----
// Equal/23
module attributes {
  recorded.inputs = [dense<"0xC7BE813F80C6283E453E50BF22501F3F9FCDC53F13C5EE3F"> : tensor<6xf32>, dense<"0x85D481BFEF09CE3DF9B6ED3FD3E504BEFE6594BF0970E03E"> : tensor<6xf32>],
  recorded.outputs = [dense<[false, false, false, false, false, false]> : tensor<6xi1>],
  tf._default_mesh = "|x=3,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}, %arg2: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}) -> tensor<6xi1> {
    %0 = "tf.Equal"(%arg2, %arg1) <{incompatible_shape_error = true}> : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=3,y=3|*TPU"}> : (tensor<6xi1>) -> tensor<6xi1>
    return %1 : tensor<6xi1>
  }
}
// -----
// Equal/14
module attributes {
  recorded.inputs = [dense<[[7, 3, 10, 4], [9, 1, 5, 4], [4, 5, 1, 1], [5, 9, 9, 10], [3, 5, 6, 9], [7, 8, 7, 9]]> : tensor<6x4xui64>, dense<[8]> : tensor<1xui64>],
  recorded.outputs = [dense<[[false, false, false, false], [false, false, false, false], [false, false, false, false], [false, false, false, false], [false, false, false, false], [false, true, false, false]]> : tensor<6x4xi1>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xui64> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<6x4xi1> {tf._default_layout = "sharding_specs:y,z, mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.Equal"(%arg2, %arg1) <{incompatible_shape_error = true}> : (tensor<1xui64>, tensor<6x4xui64>) -> tensor<6x4xi1>
    return %0 : tensor<6x4xi1>
  }
}
