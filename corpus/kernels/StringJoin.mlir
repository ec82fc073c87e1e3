// StringJoin/11
module attributes {
  recorded.inputs = [dense<[["\73\38\39\37\39\36", "\73\37\36\37\34\36\39"]]> : tensor<1x2x!tf_type.string>],
  recorded.outputs = [dense<[["\73\38\39\37\39\36", "\73\37\36\37\34\36\39"]]> : tensor<1x2x!tf_type.string>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x!tf_type.string> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<1x2x!tf_type.string> {
    %0 = "tf.StringJoin"(%arg1) <{separator = ", "}> : (tensor<1x2x!tf_type.string>) -> tensor<1x2x!tf_type.string>
    return %0 : tensor<1x2x!tf_type.string>
  }
}
// -----
// StringJoin/10
module attributes {
  recorded.inputs = [dense<["\73\37\36\33\34\35\38"]> : tensor<1x!tf_type.string>, dense<["\73\31\38\39\39\34\30"]> : tensor<1x!tf_type.string>, dense<["\73\34\36\39\37\34\30"]> : tensor<1x!tf_type.string>],
  recorded.outputs = [dense<["\73\37\36\33\34\35\38\2C\20\73\31\38\39\39\34\30\2C\20\73\34\36\39\37\34\30"]> : tensor<1x!tf_type.string>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x!tf_type.string> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg2: tensor<1x!tf_type.string> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg3: tensor<1x!tf_type.string> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<1x!tf_type.string> {
    %0 = "tf.StringJoin"(%arg1, %arg2, %arg3) <{separator = ", "}> : (tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>) -> tensor<1x!tf_type.string>
    return %0 : tensor<1x!tf_type.string>
  }
}
// -----
// StringJoin/6
module attributes {
  recorded.inputs = [dense<"\73\38\37\36\39\38"> : tensor<!tf_type.string>, dense<"\73\34\37\34\36\33"> : tensor<!tf_type.string>, dense<"\73\35\30\36\33\32\38"> : tensor<!tf_type.string>],
  recorded.outputs = [dense<"\73\38\37\36\39\38\73\34\37\34\36\33\73\35\30\36\33\32\38"> : tensor<!tf_type.string>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.string> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<!tf_type.string> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<!tf_type.string> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<!tf_type.string> {
    %0 = "tf.StringJoin"(%arg1, %arg2, %arg3) <{separator = ""}> : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<!tf_type.string>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=3,y=2|*CPU"}> : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
    return %1 : tensor<!tf_type.string>
  }
}
// -----
// StringJoin/17
module attributes {
  recorded.inputs = [dense<[["\73\33\38\33\32\34\37", "\73\35\31\31\32\37\33", "\73\34\39\33\32\34\30", "\73\37\35\32\35\30\39"], ["\73\38\34\30\30\34\31", "\73\32\31\35\30\38\39", "\73\39\33\32\31\31\34", "\73\33\38\34\33\34\39"], ["\73\36\33\34\39\35\39", "\73\38\31\33\32\32\37", "\73\31\37\39\35\34\32", "\73\39\32\35\38\35\37"]]> : tensor<3x4x!tf_type.string>],
  recorded.outputs = [dense<[["\73\33\38\33\32\34\37", "\73\35\31\31\32\37\33", "\73\34\39\33\32\34\30", "\73\37\35\32\35\30\39"], ["\73\38\34\30\30\34\31", "\73\32\31\35\30\38\39", "\73\39\33\32\31\31\34", "\73\33\38\34\33\34\39"], ["\73\36\33\34\39\35\39", "\73\38\31\33\32\32\37", "\73\31\37\39\35\34\32", "\73\39\32\35\38\35\37"]]> : tensor<3x4x!tf_type.string>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4x!tf_type.string> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<3x4x!tf_type.string> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.StringJoin"(%arg1) <{separator = ""}> : (tensor<3x4x!tf_type.string>) -> tensor<3x4x!tf_type.string>
    return %0 : tensor<3x4x!tf_type.string>
  }
}
