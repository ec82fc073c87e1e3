// StringToHashBucketFast/0
module attributes {
  recorded.inputs = [dense<"\73\31\32\36\33\35\37"> : tensor<!tf_type.string>],
  recorded.outputs = [dense<59> : tensor<i64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.string> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<i64> {
    %0 = "tf.StringToHashBucketFast"(%arg1) <{num_buckets = 161 : i64}> : (tensor<!tf_type.string>) -> tensor<i64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<i64>) -> tensor<i64>
    return %1 : tensor<i64>
  }
}
// -----
// StringToHashBucketFast/14
module attributes {
  recorded.inputs = [dense<["\73\35\30\35\31\30", "\73\33\31\36\38\38\32", "\73\34\38\31\35\39\38", "\73\37\34\33\32\36\36"]> : tensor<4x!tf_type.string>],
  recorded.outputs = [dense<[16, 28, 36, 41]> : tensor<4xi64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x!tf_type.string> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xi64> {
    %0 = "tf.StringToHashBucketFast"(%arg1) <{num_buckets = 75 : i64}> : (tensor<4x!tf_type.string>) -> tensor<4xi64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xi64>) -> tensor<4xi64>
    return %1 : tensor<4xi64>
  }
}
// -----
// StringToHashBucketFast/10
module attributes {
  recorded.inputs = [dense<[["\73\37\31\32\31\36\34", "\73\31\39\35\36\33\35"], ["\73\39\31\34\32\32\38", "\73\34\32\36\33\30\35"], ["\73\36\31\31\31\31\39", "\73\35\33\32\35\37\35"], ["\73\37\30\34\38\37\35", "\73\32\34\30\36\34\34"]]> : tensor<4x2x!tf_type.string>],
  recorded.outputs = [dense<[[132, 131], [137, 66], [14, 131], [122, 96]]> : tensor<4x2xi64>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x!tf_type.string> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<4x2xi64> {
    %0 = "tf.StringToHashBucketFast"(%arg1) <{num_buckets = 161 : i64}> : (tensor<4x2x!tf_type.string>) -> tensor<4x2xi64>
    return %0 : tensor<4x2xi64>
  }
}
// -----
// StringToHashBucketFast/3
module attributes {
  recorded.inputs = [dense<[["\73\34\37\36\33\36\39", "\73\36\38\37\30\37\31", "\73\39\39\34\33\33\34", "\73\38\31\31\30\35"], ["\73\38\37\35\37\30\33", "\73\34\33\34\36\30\33", "\73\31\35\31\32\30\31", "\73\37\37\31\38"], ["\73\36\31\34\36\36\32", "\73\39\31\37\31\31\37", "\73\38\37\36\32\30\31", "\73\31\39\31\36\33\35"], ["\73\35\31\36\39\35\34", "\73\37\38\33\33\35\35", "\73\31\35\37\39\35\38", "\73\36\31\31\35\38\37"]]> : tensor<4x4x!tf_type.string>],
  recorded.outputs = [dense<[[44, 173, 93, 76], [113, 102, 152, 179], [139, 27, 35, 192], [91, 14, 47, 192]]> : tensor<4x4xi64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x!tf_type.string> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4xi64> {
    %0 = "tf.StringToHashBucketFast"(%arg1) <{num_buckets = 196 : i64}> : (tensor<4x4x!tf_type.string>) -> tensor<4x4xi64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4xi64>) -> tensor<4x4xi64>
    return %1 : tensor<4x4xi64>
  }
}
