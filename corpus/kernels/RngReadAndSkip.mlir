// RngReadAndSkip/8
module attributes {
  recorded.inputs = [dense<[-1, -1, -1]> : tensor<3xi64>],
  recorded.outputs = [dense<[-1, -1, -1]> : tensor<3xi64>, dense<[117503, 0, -1]> : tensor<3xi64>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xi64>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<3xi64> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<459> : tensor<ui64>}> : () -> tensor<ui64>
    %0 = "tf.RngReadAndSkip"(%arg1, %cst, %cst_0) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
    return %0 : tensor<3xi64>
  }
}
// -----
// RngReadAndSkip/13
module attributes {
  recorded.inputs = [dense<[-91, -64, -19]> : tensor<3xi64>],
  recorded.outputs = [dense<[-91, -64, -19]> : tensor<3xi64>, dense<[39845, -63, -19]> : tensor<3xi64>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xi64>>> {tf._layout = "sharding_specs:x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<3xi64> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<156> : tensor<ui64>}> : () -> tensor<ui64>
    %0 = "tf.RngReadAndSkip"(%arg1, %cst, %cst_0) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
    return %0 : tensor<3xi64>
  }
}
// -----
// RngReadAndSkip/7
module attributes {
  recorded.inputs = [dense<[6, 8, -4]> : tensor<3xi64>],
  recorded.outputs = [dense<[6, 8, -4]> : tensor<3xi64>, dense<[170502, 8, -4]> : tensor<3xi64>],
  tf._default_mesh = "|x=3,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xi64>>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1|*TPU", tf._mesh = "|x=3,y=1|*TPU"}) -> (tensor<3xi64> {tf._default_layout = "sharding_specs:x, mesh:|x=3,y=1|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<666> : tensor<ui64>}> : () -> tensor<ui64>
    %0 = "tf.RngReadAndSkip"(%arg1, %cst, %cst_0) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
    return %0 : tensor<3xi64>
  }
}
// -----
// RngReadAndSkip/0
module attributes {
  recorded.inputs = [dense<[6, 1, 1]> : tensor<3xi64>],
  recorded.outputs = [dense<[6, 1, 1]> : tensor<3xi64>, dense<[134662, 1, 1]> : tensor<3xi64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xi64>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<3xi64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<526> : tensor<ui64>}> : () -> tensor<ui64>
    %0 = "tf.RngReadAndSkip"(%arg1, %cst, %cst_0) : (tensor<!tf_type.resource<tensor<3xi64>>>, tensor<i32>, tensor<ui64>) -> tensor<3xi64>
    return %0 : tensor<3xi64>
  }
}
