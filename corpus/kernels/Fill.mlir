// Fill/2
module attributes {
  recorded.inputs = [dense<"0x00005041"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000504100005041"> : tensor<2x1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<2x1xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Fill"(%cst, %arg1) : (tensor<2xi32>, tensor<f32>) -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
// -----
// Fill/22
module attributes {
  recorded.inputs = [dense<4> : tensor<i32>],
  recorded.outputs = [dense<[[4, 4, 4, 4], [4, 4, 4, 4]]> : tensor<2x4xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xi32> {
    %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.Fill"(%cst, %arg1) : (tensor<2xi64>, tensor<i32>) -> tensor<2x4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU"}> : (tensor<2x4xi32>) -> tensor<2x4xi32>
    return %1 : tensor<2x4xi32>
  }
}
// -----
// Fill/18
module attributes {
  recorded.inputs = [dense<"\73\30"> : tensor<!tf_type.string>],
  recorded.outputs = [dense<["\73\30", "\73\30", "\73\30", "\73\30", "\73\30", "\73\30"]> : tensor<6x!tf_type.string>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.string> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<6x!tf_type.string> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Fill"(%cst, %arg1) : (tensor<1xi32>, tensor<!tf_type.string>) -> tensor<6x!tf_type.string>
    return %0 : tensor<6x!tf_type.string>
  }
}
// -----
// Fill/7
module attributes {
  recorded.inputs = [dense<4> : tensor<ui8>],
  recorded.outputs = [dense<[[[[4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4]]]]> : tensor<1x6x1x6xui8>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<ui8> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> (tensor<1x6x1x6xui8> {tf._default_layout = "sharding_specs:unsharded,x,unsharded,y, mesh:|x=3,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 6, 1, 6]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %0 = "tf.Fill"(%cst, %arg1) : (tensor<4xi64>, tensor<ui8>) -> tensor<1x6x1x6xui8>
    return %0 : tensor<1x6x1x6xui8>
  }
}
