// LogicalOr/14
module attributes {
  recorded.inputs = [dense<true> : tensor<i1>, dense<true> : tensor<i1>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=3,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU"}) {
    %0 = "tf.LogicalOr"(%arg2, %arg1) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// LogicalOr/5
module attributes {
  recorded.inputs = [dense<[[[true]], [[false]], [[true]], [[true]]]> : tensor<4x1x1xi1>, dense<[[false]]> : tensor<1x1xi1>],
  recorded.outputs = [dense<[[[true]], [[false]], [[true]], [[true]]]> : tensor<4x1x1xi1>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x1xi1> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg2: tensor<1x1xi1> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<4x1x1xi1> {
    %0 = "tf.LogicalOr"(%arg1, %arg2) : (tensor<4x1x1xi1>, tensor<1x1xi1>) -> tensor<4x1x1xi1>
    return %0 : tensor<4x1x1xi1>
  }
}
// -----
// LogicalOr/19
module attributes {
  recorded.inputs = [dense<[[true, false, true]]> : tensor<1x3xi1>, dense<[[true, true, false]]> : tensor<1x3xi1>],
  recorded.outputs = [dense<[[true, true, true]]> : tensor<1x3xi1>],
  tf._default_mesh = "|x=3,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xi1> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}, %arg2: tensor<1x3xi1> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}) -> (tensor<1x3xi1> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=3,y=3|*TPU"}) {
    %0 = "tf.LogicalOr"(%arg2, %arg1) : (tensor<1x3xi1>, tensor<1x3xi1>) -> tensor<1x3xi1>
    return %0 : tensor<1x3xi1>
  }
}
// -----
// LogicalOr/6
module attributes {
  recorded.inputs = [dense<[[true, true], [false, true]]> : tensor<2x2xi1>, dense<[[true, true], [true, false]]> : tensor<2x2xi1>],
  recorded.outputs = [dense<[[true, true], [true, true]]> : tensor<2x2xi1>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xi1> {tf._layout = "sharding_specs:x,z, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg2: tensor<2x2xi1> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> (tensor<2x2xi1> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2,y=4,z=2|*CPU"}) {
    %0 = "tf.LogicalOr"(%arg2, %arg1) : (tensor<2x2xi1>, tensor<2x2xi1>) -> tensor<2x2xi1>
    return %0 : tensor<2x2xi1>
  }
}
