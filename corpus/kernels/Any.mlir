// Any/19
module attributes {
  recorded.inputs = [dense<[[true, true, false, true]]> : tensor<1x4xi1>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xi1> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Any"(%arg1, %cst) <{keep_dims = false}> : (tensor<1x4xi1>, tensor<2xi32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// Any/23
module attributes {
  recorded.inputs = [dense<[[false, false, false, true, false, true, true, false, true]]> : tensor<1x9xi1>],
  recorded.outputs = [dense<[[true]]> : tensor<1x1xi1>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xi1> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<1x1xi1> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[0, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Any"(%arg1, %cst) <{keep_dims = true}> : (tensor<1x9xi1>, tensor<2xi32>) -> tensor<1x1xi1>
    return %0 : tensor<1x1xi1>
  }
}
// -----
// Any/20
module attributes {
  recorded.inputs = [dense<[[[true, false, true, false], [true, false, true, true]], [[true, true, false, true], [false, false, false, false]], [[true, false, false, true], [false, false, false, false]], [[false, false, true, true], [false, false, false, false]]]> : tensor<4x2x4xi1>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x4xi1> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, -3, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.Any"(%arg1, %cst) <{keep_dims = false}> : (tensor<4x2x4xi1>, tensor<3xi32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// Any/18
module attributes {
  recorded.inputs = [dense<[[true, false, true, false, false, true, true, true, true], [false, false, true, false, false, true, true, true, true], [true, true, true, true, true, false, true, false, true], [true, true, false, false, true, false, true, false, false], [false, true, true, true, false, false, false, false, false], [true, true, false, true, true, false, true, true, true]]> : tensor<6x9xi1>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=4,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x9xi1> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=4,y=3|*TPU", tf._mesh = "|x=4,y=3|*TPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=4,y=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Any"(%arg1, %cst) <{keep_dims = false}> : (tensor<6x9xi1>, tensor<2xi32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
