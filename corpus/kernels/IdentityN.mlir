// IdentityN/17
module attributes {
  recorded.inputs = [dense<"0x000010C1"> : tensor<f32>],
  recorded.outputs = [dense<"0x000010C1"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.IdentityN"(%arg1) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// IdentityN/11
module attributes {
  recorded.inputs = [dense<"0x003B80BF003800BE003D003E"> : tensor<2x3x1xf16>, dense<"0x000000000000E0BF"> : tensor<f64>, dense<4> : tensor<i8>],
  recorded.outputs = [dense<"0x003B80BF003800BE003D003E"> : tensor<2x3x1xf16>, dense<"0x000000000000E0BF"> : tensor<f64>, dense<4> : tensor<i8>],
  tf._default_mesh = "|x=1,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3x1xf16> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=1,y=1|*TPU", tf._mesh = "|x=1,y=1|*TPU"}, %arg2: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=1,y=1|*TPU", tf._mesh = "|x=1,y=1|*TPU"}, %arg3: tensor<i8> {tf._layout = "sharding_specs: mesh:|x=1,y=1|*TPU", tf._mesh = "|x=1,y=1|*TPU"}) -> (tensor<2x3x1xf16> {tf._default_layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=1,y=1|*TPU"}, tensor<f64>, tensor<i8>) {
    %0:3 = "tf.IdentityN"(%arg1, %arg2, %arg3) : (tensor<2x3x1xf16>, tensor<f64>, tensor<i8>) -> (tensor<2x3x1xf16>, tensor<f64>, tensor<i8>)
    return %0#0, %0#1, %0#2 : tensor<2x3x1xf16>, tensor<f64>, tensor<i8>
  }
}
// -----
// IdentityN/22
module attributes {
  recorded.inputs = [dense<"0x153C0DB9"> : tensor<2xf16>, dense<"0x62F37A639A45EE3FA862EBD728A5C6BF"> : tensor<2xf64>, dense<3> : tensor<ui32>],
  recorded.outputs = [dense<"0x153C0DB9"> : tensor<2xf16>, dense<"0x62F37A639A45EE3FA862EBD728A5C6BF"> : tensor<2xf64>, dense<3> : tensor<ui32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<2xf64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg3: tensor<ui32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<2xf16>, tensor<2xf64>, tensor<ui32>) {
    %0:3 = "tf.IdentityN"(%arg1, %arg2, %arg3) : (tensor<2xf16>, tensor<2xf64>, tensor<ui32>) -> (tensor<2xf16>, tensor<2xf64>, tensor<ui32>)
    %1 = "tf.Relayout"(%0#0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU"}> : (tensor<2xf16>) -> tensor<2xf16>
    %2 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}> : (tensor<2xf64>) -> tensor<2xf64>
    %3 = "tf.Relayout"(%0#2) <{layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}> : (tensor<ui32>) -> tensor<ui32>
    return %1, %2, %3 : tensor<2xf16>, tensor<2xf64>, tensor<ui32>
  }
}
// -----
// IdentityN/14
module attributes {
  recorded.inputs = [dense<"0x0000000000000000000000000000F4BF"> : tensor<1x2xf64>, dense<[[[[[6, 3, 8]]], [[[10, 4, 4]]]], [[[[8, 6, 8]]], [[[7, 9, 2]]]]]> : tensor<2x2x1x1x3xui64>, dense<[[[["\73\39\35\37\30\31\32", "\73\37\32\33\36\34\37", "\73\33\30\35\31\33\38"]]], [[["\73\36\31\31\36\35\34", "\73\32\34\35\34\32\37", "\73\31\31\33\37\35\30"]]]]> : tensor<2x1x1x3x!tf_type.string>],
  recorded.outputs = [dense<"0x0000000000000000000000000000F4BF"> : tensor<1x2xf64>, dense<[[[[[6, 3, 8]]], [[[10, 4, 4]]]], [[[[8, 6, 8]]], [[[7, 9, 2]]]]]> : tensor<2x2x1x1x3xui64>, dense<[[[["\73\39\35\37\30\31\32", "\73\37\32\33\36\34\37", "\73\33\30\35\31\33\38"]]], [[["\73\36\31\31\36\35\34", "\73\32\34\35\34\32\37", "\73\31\31\33\37\35\30"]]]]> : tensor<2x1x1x3x!tf_type.string>],
  tf._default_mesh = "|x=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}, %arg2: tensor<2x2x1x1x3xui64> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}, %arg3: tensor<2x1x1x3x!tf_type.string> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}) -> (tensor<1x2xf64>, tensor<2x2x1x1x3xui64>, tensor<2x1x1x3x!tf_type.string>) {
    %0:3 = "tf.IdentityN"(%arg1, %arg2, %arg3) : (tensor<1x2xf64>, tensor<2x2x1x1x3xui64>, tensor<2x1x1x3x!tf_type.string>) -> (tensor<1x2xf64>, tensor<2x2x1x1x3xui64>, tensor<2x1x1x3x!tf_type.string>)
    %1 = "tf.Relayout"(%0#0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1|*TPU"}> : (tensor<1x2xf64>) -> tensor<1x2xf64>
    %2 = "tf.Relayout"(%0#2) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*TPU"}> : (tensor<2x1x1x3x!tf_type.string>) -> tensor<2x1x1x3x!tf_type.string>
    return %1, %0#1, %2 : tensor<1x2xf64>, tensor<2x2x1x1x3xui64>, tensor<2x1x1x3x!tf_type.string>
  }
}
