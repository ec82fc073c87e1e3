// StatelessRandomUniformIntV2/17
module attributes {
  recorded.inputs = [dense<[53]> : tensor<1xui64>, dense<[59, 79]> : tensor<2xui64>],
  recorded.outputs = [dense<[5643, 6187, 2528, 1147, 2818, 6669, 3232, 5867]> : tensor<8xi64>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> tensor<8xi64> {
    %cst = "tf.Const"() <{value = dense<8> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
    %cst_2 = "tf.Const"() <{value = dense<6782> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.StatelessRandomUniformIntV2"(%cst, %arg1, %arg2, %cst_0, %cst_1, %cst_2) : (tensor<1xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>, tensor<i64>, tensor<i64>) -> tensor<8xi64>
    return %0 : tensor<8xi64>
  }
}
// -----
// StatelessRandomUniformIntV2/16
module attributes {
  recorded.inputs = [dense<[7]> : tensor<1xui64>, dense<[5, 9]> : tensor<2xui64>],
  recorded.outputs = [dense<[17722, 65110]> : tensor<2xi64>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<2xi64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %cst_2 = "tf.Const"() <{value = dense<66740> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.StatelessRandomUniformIntV2"(%cst, %arg1, %arg2, %cst_0, %cst_1, %cst_2) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>, tensor<i64>, tensor<i64>) -> tensor<2xi64>
    return %0 : tensor<2xi64>
  }
}
// -----
// StatelessRandomUniformIntV2/14
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[[36078, 8774, 13287], [6159, 74142, 2712], [75637, 36365, 45373]]> : tensor<3x3xi32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<3x3xi32> {
    %cst = "tf.Const"() <{value = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<-6> : tensor<i32>}> : () -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<81706> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformIntV2"(%cst, %key, %counter, %cst_1, %cst_2, %cst_3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x3xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU"}> : (tensor<3x3xi32>) -> tensor<3x3xi32>
    return %1 : tensor<3x3xi32>
  }
}
// -----
// StatelessRandomUniformIntV2/6
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[[7271, 7531, 14188, 616], [3617, 9144, 6554, 369], [4107, 14178, 7199, 4504], [10006, 11775, 7502, 11333], [2899, 8257, 5597, 7618], [3702, 4848, 14707, 1157]]> : tensor<6x4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<6x4xi32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[6, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[28, 48]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<15422> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformIntV2"(%cst, %key, %counter, %cst_1, %cst_2, %cst_3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<6x4xi32>
    return %0 : tensor<6x4xi32>
  }
}
