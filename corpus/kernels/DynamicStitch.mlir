// DynamicStitch/16
module attributes {
  recorded.inputs = [dense<[[1]]> : tensor<1x1xui16>],
  recorded.outputs = [dense<[[1]]> : tensor<1x1xui16>],
  tf._default_mesh = "|x=3,y=1,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xui16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}) -> tensor<1x1xui16> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.DynamicStitch"(%cst, %arg1) : (tensor<1xi32>, tensor<1x1xui16>) -> tensor<1x1xui16>
    return %0 : tensor<1x1xui16>
  }
}
// -----
// DynamicStitch/18
module attributes {
  recorded.inputs = [dense<"0x0000603F0000603F0000004000000040"> : tensor<1x1x4xf32>],
  recorded.outputs = [dense<"0x0000603F0000603F0000004000000040"> : tensor<1x1x4xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded,z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<1x1x4xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.DynamicStitch"(%cst, %arg1) : (tensor<1xi32>, tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
    return %0 : tensor<1x1x4xf32>
  }
}
// -----
// DynamicStitch/1
module attributes {
  recorded.inputs = [dense<[-4, -8]> : tensor<2xi32>, dense<"0x0000F0BF0000C0BE"> : tensor<2x1xf32>],
  recorded.outputs = [dense<"0x0000C0BE0000F0BF"> : tensor<2x1xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<2x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2x1xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %1 = "tf.DynamicStitch"(%0, %arg2) : (tensor<2xi32>, tensor<2x1xf32>) -> tensor<2x1xf32>
    return %1 : tensor<2x1xf32>
  }
}
// -----
// DynamicStitch/8
module attributes {
  recorded.inputs = [dense<"0x000090BF"> : tensor<1x1x1xf32>, dense<"0x0000C0BE"> : tensor<1x1x1xf32>],
  recorded.outputs = [dense<"0x000090BF0000C0BE"> : tensor<2x1x1xf32>],
  tf._default_mesh = "|x=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}, %arg2: tensor<1x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}) -> tensor<2x1x1xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.DynamicStitch"(%cst, %cst_0, %arg1, %arg2) : (tensor<1xi32>, tensor<1xi32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> tensor<2x1x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1|*TPU"}> : (tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    return %1 : tensor<2x1x1xf32>
  }
}
