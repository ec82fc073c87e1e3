// BroadcastGradientArgs/4
module attributes {
  recorded.inputs = [dense<[-8]> : tensor<1xi32>, dense<[-2, -1]> : tensor<2xi32>],
  recorded.outputs = [dense<[0]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1xi32>, tensor<1xi32>) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst) : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.ClipByValue"(%arg2, %cst_0, %cst_0) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %r0, %r1 = "tf.BroadcastGradientArgs"(%0, %1) : (tensor<1xi32>, tensor<2xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    %2 = "tf.Relayout"(%r0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xi32>) -> tensor<1xi32>
    return %2, %r1 : tensor<1xi32>, tensor<1xi32>
  }
}
// -----
// BroadcastGradientArgs/0
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<0xi32>, tensor<0xi32>) {
    %cst = "tf.Const"() <{value = dense<[1, 3, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 3, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %r0, %r1 = "tf.BroadcastGradientArgs"(%cst, %cst_0) : (tensor<3xi32>, tensor<3xi32>) -> (tensor<0xi32>, tensor<0xi32>)
    return %r0, %r1 : tensor<0xi32>, tensor<0xi32>
  }
}
// -----
// BroadcastGradientArgs/15
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<> : tensor<0xi32>, dense<[0]> : tensor<1xi32>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<0xi32>, tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[9, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %r0, %r1 = "tf.BroadcastGradientArgs"(%cst, %cst_0) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<0xi32>, tensor<1xi32>)
    return %r0, %r1 : tensor<0xi32>, tensor<1xi32>
  }
}
// -----
// BroadcastGradientArgs/12
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<0xi32>, tensor<0xi32>) {
    %cst = "tf.Const"() <{value = dense<[4, 4, 6]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[4, 4, 6]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %r0, %r1 = "tf.BroadcastGradientArgs"(%cst, %cst_0) : (tensor<3xi32>, tensor<3xi32>) -> (tensor<0xi32>, tensor<0xi32>)
    %0 = "tf.Relayout"(%r1) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*TPU"}> : (tensor<0xi32>) -> tensor<0xi32>
    return %r0, %0 : tensor<0xi32>, tensor<0xi32>
  }
}
