// StringFormat/2
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"\76\61\6C\75\65\73\3A\20\22\61\5C\74\5C\22\62\5C\5C\5C\27\5C\6E\5C\30\30\31\C3\A9\22"> : tensor<!tf_type.string>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<!tf_type.string> {
    %cst = "tf.Const"() <{value = dense<"a\09\22b\\'\0A\01\C3\A9"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
    %0 = "tf.StringFormat"(%cst) <{placeholder = "{}", summarize = 3 : i64, template = "values: {}"}> : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
    return %0 : tensor<!tf_type.string>
  }
}
// -----
// StringFormat/7
module attributes {
  recorded.inputs = [dense<[[7, -3, -4, -8], [4, -4, -6, -2]]> : tensor<2x4xi32>],
  recorded.outputs = [dense<"\76\61\6C\75\65\73\3A\20\5B\5B\37\20\2D\33\20\2D\34\20\2D\38\5D\0A\20\5B\34\20\2D\34\20\2D\36\20\2D\32\5D\5D"> : tensor<!tf_type.string>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xi32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<!tf_type.string> {
    %0 = "tf.StringFormat"(%arg1) <{placeholder = "{}", summarize = 3 : i64, template = "values: {}"}> : (tensor<2x4xi32>) -> tensor<!tf_type.string>
    return %0 : tensor<!tf_type.string>
  }
}
// -----
// StringFormat/21
module attributes {
  recorded.inputs = [dense<[5, 9]> : tensor<2xi32>],
  recorded.outputs = [dense<"\76\61\6C\75\65\73\3A\20\5B\35\20\39\5D"> : tensor<!tf_type.string>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<!tf_type.string> {
    %0 = "tf.StringFormat"(%arg1) <{placeholder = "{}", summarize = -1 : i64, template = "values: {}"}> : (tensor<2xi32>) -> tensor<!tf_type.string>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
    return %1 : tensor<!tf_type.string>
  }
}
// -----
// StringFormat/20
module attributes {
  recorded.inputs = [dense<[[-8, -10, -4, -10, -2, -9, -1, -4, -4, -8, -8, -7], [-1, -10, -6, -8, -9, -2, -2, -4, -9, -10, -2, -7]]> : tensor<2x12xi32>],
  recorded.outputs = [dense<"\76\61\6C\75\65\73\3A\20\5B\5B\2D\38\20\2E\2E\2E\20\2D\37\5D\0A\20\5B\2D\31\20\2E\2E\2E\20\2D\37\5D\5D"> : tensor<!tf_type.string>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x12xi32> {tf._layout = "sharding_specs:y,x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<!tf_type.string> {tf._default_layout = "sharding_specs: mesh:|x=4,y=2|*CPU"}) {
    %0 = "tf.StringFormat"(%arg1) <{placeholder = "{}", summarize = 1 : i64, template = "values: {}"}> : (tensor<2x12xi32>) -> tensor<!tf_type.string>
    return %0 : tensor<!tf_type.string>
  }
}
