// SparseToDense/13
module attributes {
  recorded.inputs = [dense<[4, -7, 6]> : tensor<3xi8>, dense<3> : tensor<i8>],
  recorded.outputs = [dense<[[3, 6, -7, 3, 3, 3], [3, 3, 3, 4, 3, 3]]> : tensor<2x6xi8>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xi8> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}, %arg2: tensor<i8> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> tensor<2x6xi8> {
    %cst = "tf.Const"() <{value = dense<[[1, 3], [0, 2], [0, 1]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[2, 6]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.SparseToDense"(%cst, %cst_0, %arg1, %arg2) <{validate_indices = false}> : (tensor<3x2xi32>, tensor<2xi32>, tensor<3xi8>, tensor<i8>) -> tensor<2x6xi8>
    return %0 : tensor<2x6xi8>
  }
}
// -----
// SparseToDense/2
module attributes {
  recorded.inputs = [dense<"0x00000080"> : tensor<1xf32>, dense<"0x0000E0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x00000080"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1x1xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.SparseToDense"(%cst, %cst_0, %arg1, %arg2) <{validate_indices = true}> : (tensor<1x2xi32>, tensor<2xi32>, tensor<1xf32>, tensor<f32>) -> tensor<1x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %1 : tensor<1x1xf32>
  }
}
// -----
// SparseToDense/23
module attributes {
  recorded.inputs = [dense<[-5, 8, -7, -3]> : tensor<4xi32>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<[[3, -5, 8, -7, 3, 3, 3, -3]]> : tensor<1x8xi32>],
  tf._default_mesh = "|x=2,y=4,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi32> {tf._layout = "sharding_specs:z, mesh:|x=2,y=4,z=2|*TPU", tf._mesh = "|x=2,y=4,z=2|*TPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=4,z=2|*TPU", tf._mesh = "|x=2,y=4,z=2|*TPU"}) -> tensor<1x8xi32> {
    %cst = "tf.Const"() <{value = dense<[[0, 1], [0, 2], [0, 3], [0, 7]]> : tensor<4x2xi64>}> : () -> tensor<4x2xi64>
    %cst_0 = "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.SparseToDense"(%cst, %cst_0, %arg1, %arg2) <{validate_indices = true}> : (tensor<4x2xi64>, tensor<2xi64>, tensor<4xi32>, tensor<i32>) -> tensor<1x8xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,z, mesh:|x=2,y=4,z=2|*TPU"}> : (tensor<1x8xi32>) -> tensor<1x8xi32>
    return %1 : tensor<1x8xi32>
  }
}
// -----
// SparseToDense/9
module attributes {
  recorded.inputs = [dense<["\73\32\34\37\35\30\39", "\73\36\38\34\33\34\33", "\73\32\37\34\30\33"]> : tensor<3x!tf_type.string>, dense<"\73\31\35\33\39\35\39"> : tensor<!tf_type.string>],
  recorded.outputs = [dense<["\73\32\37\34\30\33", "\73\31\35\33\39\35\39", "\73\36\38\34\33\34\33", "\73\32\34\37\35\30\39"]> : tensor<4x!tf_type.string>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x!tf_type.string> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg2: tensor<!tf_type.string> {tf._layout = "sharding_specs: mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> (tensor<4x!tf_type.string> {tf._default_layout = "sharding_specs:y, mesh:|x=3,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 2, 0]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.SparseToDense"(%cst, %cst_0, %arg1, %arg2) <{validate_indices = false}> : (tensor<3xi64>, tensor<1xi64>, tensor<3x!tf_type.string>, tensor<!tf_type.string>) -> tensor<4x!tf_type.string>
    return %0 : tensor<4x!tf_type.string>
  }
}
