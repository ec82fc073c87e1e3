// LogicalAnd/16
module attributes {
  recorded.inputs = [dense<[[true, true], [true, true], [false, true], [false, false]]> : tensor<4x2xi1>, dense<false> : tensor<i1>],
  recorded.outputs = [dense<[[false, false], [false, false], [false, false], [false, false]]> : tensor<4x2xi1>],
  tf._default_mesh = "|x=2,y=2,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xi1> {tf._layout = "sharding_specs:z,y, mesh:|x=2,y=2,z=4|*CPU", tf._mesh = "|x=2,y=2,z=4|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2,y=2,z=4|*CPU", tf._mesh = "|x=2,y=2,z=4|*CPU"}) -> tensor<4x2xi1> {
    %0 = "tf.LogicalAnd"(%arg1, %arg2) : (tensor<4x2xi1>, tensor<i1>) -> tensor<4x2xi1>
    return %0 : tensor<4x2xi1>
  }
}
// -----
// LogicalAnd/21
module attributes {
  recorded.inputs = [dense<[[[true], [false]], [[true], [false]], [[true], [false]]]> : tensor<3x2x1xi1>, dense<[[[false], [false]], [[false], [true]], [[false], [false]]]> : tensor<3x2x1xi1>],
  recorded.outputs = [dense<[[[false], [false]], [[false], [false]], [[false], [false]]]> : tensor<3x2x1xi1>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x1xi1> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}, %arg2: tensor<3x2x1xi1> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<3x2x1xi1> {
    %0 = "tf.LogicalAnd"(%arg1, %arg2) : (tensor<3x2x1xi1>, tensor<3x2x1xi1>) -> tensor<3x2x1xi1>
    return %0 : tensor<3x2x1xi1>
  }
}
// -----
// LogicalAnd/22
module attributes {
  recorded.inputs = [dense<[[false, false, false, false, false, true], [false, false, false, false, false, false], [false, false, false, false, false, false], [false, false, false, false, false, false]]> : tensor<4x6xi1>],
  recorded.outputs = [dense<[[false, false, false, false, false, true], [false, false, false, false, false, false], [false, false, false, false, false, false], [false, false, false, false, false, false]]> : tensor<4x6xi1>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6xi1> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<4x6xi1> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
    %0 = "tf.LogicalAnd"(%arg1, %cst) : (tensor<4x6xi1>, tensor<1xi1>) -> tensor<4x6xi1>
    return %0 : tensor<4x6xi1>
  }
}
// -----
// LogicalAnd/15
module attributes {
  recorded.inputs = [dense<[[false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false]]> : tensor<7x3xi1>, dense<[[false, false, false], [false, false, false], [true, false, false], [false, false, false], [false, false, false], [false, true, false], [false, false, false]]> : tensor<7x3xi1>],
  recorded.outputs = [dense<[[false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false]]> : tensor<7x3xi1>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x3xi1> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<7x3xi1> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<7x3xi1> {
    %0 = "tf.LogicalAnd"(%arg2, %arg1) : (tensor<7x3xi1>, tensor<7x3xi1>) -> tensor<7x3xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1,y=3|*CPU"}> : (tensor<7x3xi1>) -> tensor<7x3xi1>
    return %1 : tensor<7x3xi1>
  }
}
