// SplitV/15
module attributes {
  recorded.inputs = [dense<"0x0000008000000080000000BF00000080000000BF0000803F"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x0000008000000080"> : tensor<2xf32>, dense<"0x000000BF00000080000000BF"> : tensor<3xf32>, dense<"0x0000803F"> : tensor<1xf32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=1,y=2|*TPU"}, tensor<3xf32>, tensor<1xf32>) {
    %cst = "tf.Const"() <{value = dense<[2, 3, 1]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:3 = "tf.SplitV"(%arg1, %cst, %cst_0) : (tensor<6xf32>, tensor<3xi64>, tensor<i32>) -> (tensor<2xf32>, tensor<3xf32>, tensor<1xf32>)
    %1 = "tf.Relayout"(%0#2) <{layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*TPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %0#0, %0#1, %1 : tensor<2xf32>, tensor<3xf32>, tensor<1xf32>
  }
}
// -----
// SplitV/12
module attributes {
  recorded.inputs = [dense<[[["\73\32\36\31\33\31\36"], ["\73\38\39\32\32\37\36"], ["\73\34\35\39\33\30\35"], ["\73\39\30\32\36"], ["\73\31\37\37\33\39\34"], ["\73\36\30\38\34\33\39"], ["\73\31\35\38\37\33\30"], ["\73\38\31\34\35\35\36"], ["\73\37\36\37\31\38\31"], ["\73\33\35\35\30\32\32"], ["\73\37\39\32\31\37\39"], ["\73\35\36\30\30\34\34"]], [["\73\38\37\34\39\36\32"], ["\73\39\37\36\37\32\35"], ["\73\35\39\30\36\37\35"], ["\73\37\30\30\30\33\36"], ["\73\31\37\33\37\35\33"], ["\73\31\33\31\30\30\37"], ["\73\34\37\35\38\31\39"], ["\73\33\34\33\30\35\37"], ["\73\36\36\34\34\37\31"], ["\73\37\34\34\35\32\31"], ["\73\39\37\30\37\33"], ["\73\31\36\31\39\38\30"]]]> : tensor<2x12x1x!tf_type.string>],
  recorded.outputs = [dense<[[["\73\32\36\31\33\31\36"], ["\73\38\39\32\32\37\36"], ["\73\34\35\39\33\30\35"], ["\73\39\30\32\36"], ["\73\31\37\37\33\39\34"], ["\73\36\30\38\34\33\39"], ["\73\31\35\38\37\33\30"], ["\73\38\31\34\35\35\36"], ["\73\37\36\37\31\38\31"], ["\73\33\35\35\30\32\32"], ["\73\37\39\32\31\37\39"], ["\73\35\36\30\30\34\34"]], [["\73\38\37\34\39\36\32"], ["\73\39\37\36\37\32\35"], ["\73\35\39\30\36\37\35"], ["\73\37\30\30\30\33\36"], ["\73\31\37\33\37\35\33"], ["\73\31\33\31\30\30\37"], ["\73\34\37\35\38\31\39"], ["\73\33\34\33\30\35\37"], ["\73\36\36\34\34\37\31"], ["\73\37\34\34\35\32\31"], ["\73\39\37\30\37\33"], ["\73\31\36\31\39\38\30"]]]> : tensor<2x12x1x!tf_type.string>],
  tf._default_mesh = "|x=3,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x12x1x!tf_type.string> {tf._layout = "sharding_specs:unsharded,x,z, mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}) -> (tensor<2x12x1x!tf_type.string> {tf._default_layout = "sharding_specs:z,x,unsharded, mesh:|x=3,y=4,z=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.SplitV"(%arg1, %cst, %cst_0) : (tensor<2x12x1x!tf_type.string>, tensor<1xi32>, tensor<i32>) -> tensor<2x12x1x!tf_type.string>
    return %0 : tensor<2x12x1x!tf_type.string>
  }
}
// -----
// SplitV/14
module attributes {
  recorded.inputs = [dense<"0x0000403F0000403F0000F03F0000D0BF"> : tensor<4xf32>],
  recorded.outputs = [dense<> : tensor<0xf32>, dense<"0x0000403F0000403F0000F03F0000D0BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<0xf32>, tensor<4xf32>) {
    %cst = "tf.Const"() <{value = dense<[0, -1]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Relayout"(%cst_0) <{layout = "sharding_specs: mesh:|x=2|*CPU"}> : (tensor<i32>) -> tensor<i32>
    %1:2 = "tf.SplitV"(%arg1, %cst, %0) : (tensor<4xf32>, tensor<2xi64>, tensor<i32>) -> (tensor<0xf32>, tensor<4xf32>)
    return %1#0, %1#1 : tensor<0xf32>, tensor<4xf32>
  }
}
// -----
// SplitV/7
module attributes {
  recorded.inputs = [dense<[[[7], [6], [2], [7]], [[4], [8], [6], [3]]]> : tensor<2x4x1xui32>],
  recorded.outputs = [dense<> : tensor<0x4x1xui32>, dense<[[[7], [6], [2], [7]]]> : tensor<1x4x1xui32>, dense<[[[4], [8], [6], [3]]]> : tensor<1x4x1xui32>, dense<> : tensor<0x4x1xui32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x1xui32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<0x4x1xui32> {tf._default_layout = "sharding_specs:y,unsharded,x, mesh:|x=1,y=3|*CPU"}, tensor<1x4x1xui32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1,y=3|*CPU"}, tensor<1x4x1xui32>, tensor<0x4x1xui32>) {
    %cst = "tf.Const"() <{value = dense<[0, -1, 1, 0]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:4 = "tf.SplitV"(%arg1, %cst, %cst_0) : (tensor<2x4x1xui32>, tensor<4xi32>, tensor<i32>) -> (tensor<0x4x1xui32>, tensor<1x4x1xui32>, tensor<1x4x1xui32>, tensor<0x4x1xui32>)
    return %0#0, %0#1, %0#2, %0#3 : tensor<0x4x1xui32>, tensor<1x4x1xui32>, tensor<1x4x1xui32>, tensor<0x4x1xui32>
  }
}
