// LogicalNot/2
module attributes {
  recorded.inputs = [dense<[true, true, false, false]> : tensor<4xi1>],
  recorded.outputs = [dense<[false, false, true, true]> : tensor<4xi1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi1> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xi1> {
    %0 = "tf.LogicalNot"(%arg1) : (tensor<4xi1>) -> tensor<4xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xi1>) -> tensor<4xi1>
    return %1 : tensor<4xi1>
  }
}
// -----
// LogicalNot/23
module attributes {
  recorded.inputs = [dense<[[true, false, false, false, true], [false, true, false, true, false]]> : tensor<2x5xi1>],
  recorded.outputs = [dense<[[false, true, true, true, false], [true, false, true, false, true]]> : tensor<2x5xi1>],
  tf._default_mesh = "|x=1,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x5xi1> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*TPU", tf._mesh = "|x=1,y=3|*TPU"}) -> (tensor<2x5xi1> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*TPU"}) {
    %0 = "tf.LogicalNot"(%arg1) : (tensor<2x5xi1>) -> tensor<2x5xi1>
    return %0 : tensor<2x5xi1>
  }
}
// -----
// LogicalNot/1
module attributes {
  recorded.inputs = [dense<[[[false, true, true]], [[true, true, false]], [[true, true, true]]]> : tensor<3x1x3xi1>],
  recorded.outputs = [dense<[[[true, false, false]], [[false, false, true]], [[false, false, false]]]> : tensor<3x1x3xi1>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1x3xi1> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> tensor<3x1x3xi1> {
    %0 = "tf.LogicalNot"(%arg1) : (tensor<3x1x3xi1>) -> tensor<3x1x3xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=4,y=1|*CPU"}> : (tensor<3x1x3xi1>) -> tensor<3x1x3xi1>
    return %1 : tensor<3x1x3xi1>
  }
}
// -----
// LogicalNot/11
module attributes {
  recorded.inputs = [dense<[[[true, false, false, true]], [[true, false, false, true]], [[false, false, true, true]], [[true, false, false, true]], [[false, true, false, false]], [[true, false, false, false]]]> : tensor<6x1x4xi1>],
  recorded.outputs = [dense<[[[false, true, true, false]], [[false, true, true, false]], [[true, true, false, false]], [[false, true, true, false]], [[true, false, true, true]], [[false, true, true, true]]]> : tensor<6x1x4xi1>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x4xi1> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<6x1x4xi1> {
    %0 = "tf.LogicalNot"(%arg1) : (tensor<6x1x4xi1>) -> tensor<6x1x4xi1>
    return %0 : tensor<6x1x4xi1>
  }
}
