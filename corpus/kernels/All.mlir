// All/17
module attributes {
  recorded.inputs = [dense<[[false], [true]]> : tensor<2x1xi1>],
  recorded.outputs = [dense<[[false]]> : tensor<1x1xi1>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xi1> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<1x1xi1> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[0, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.All"(%arg1, %cst) <{keep_dims = true}> : (tensor<2x1xi1>, tensor<2xi32>) -> tensor<1x1xi1>
    return %0 : tensor<1x1xi1>
  }
}
// -----
// All/2
module attributes {
  recorded.inputs = [dense<[[true, true, true, true, true, true], [true, true, true, true, true, true], [true, true, false, true, true, true]]> : tensor<3x6xi1>],
  recorded.outputs = [dense<[[true], [true], [false]]> : tensor<3x1xi1>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x6xi1> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<3x1xi1> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.All"(%arg1, %cst) <{keep_dims = true}> : (tensor<3x6xi1>, tensor<i32>) -> tensor<3x1xi1>
    return %0 : tensor<3x1xi1>
  }
}
// -----
// All/5
module attributes {
  recorded.inputs = [dense<[[[false, false, true, false, false, true]], [[true, false, false, false, false, true]], [[true, false, true, false, true, false]], [[true, true, false, false, true, false]], [[false, false, true, false, false, true]], [[false, true, false, true, false, true]]]> : tensor<6x1x6xi1>],
  recorded.outputs = [dense<false> : tensor<i1>],
  tf._default_mesh = "|x=3,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x6xi1> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=3,y=1|*TPU", tf._mesh = "|x=3,y=1|*TPU"}) -> tensor<i1> {
    %cst = "tf.Const"() <{value = dense<[2, -2, 0]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %0 = "tf.All"(%arg1, %cst) <{keep_dims = false}> : (tensor<6x1x6xi1>, tensor<3xi64>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// All/16
module attributes {
  recorded.inputs = [dense<[[[[[true], [true], [true], [true]]]], [[[[true], [true], [true], [true]]]], [[[[true], [true], [true], [true]]]], [[[[true], [true], [true], [true]]]], [[[[true], [true], [true], [true]]]], [[[[true], [true], [true], [true]]]]]> : tensor<6x1x1x4x1xi1>],
  recorded.outputs = [dense<true> : tensor<i1>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x1x4x1xi1> {tf._layout = "sharding_specs:y,unsharded,unsharded,unsharded,x, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<i1> {
    %cst = "tf.Const"() <{value = dense<[-4, 3, 4, 2, 0]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %0 = "tf.All"(%arg1, %cst) <{keep_dims = false}> : (tensor<6x1x1x4x1xi1>, tensor<5xi32>) -> tensor<i1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=2|*TPU"}> : (tensor<i1>) -> tensor<i1>
    return %1 : tensor<i1>
  }
}
