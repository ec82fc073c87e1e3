// StatelessRandomUniformInt/0
module attributes {
  recorded.inputs = [dense<[-2, 4]> : tensor<2xi32>],
  recorded.outputs = [dense<[[1395, 46900, 7674, 36077], [72736, 16959, 84315, 12828]]> : tensor<2x4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x4xi32> {
    %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<87578> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformInt"(%cst, %arg1, %cst_0, %cst_1) : (tensor<2xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>) -> tensor<2x4xi32>
    return %0 : tensor<2x4xi32>
  }
}
// -----
// StatelessRandomUniformInt/5
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[9735, 19721, 25705, 22359, 21754, 25966, 15666, 6990]> : tensor<8xi32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<8xi32> {
    %cst = "tf.Const"() <{value = dense<8> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<[18, 32]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_1 = "tf.Const"() <{value = dense<-7> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Relayout"(%cst_1) <{layout = "sharding_specs: mesh:|x=2,y=4|*CPU"}> : (tensor<i32>) -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<28537> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.StatelessRandomUniformInt"(%cst, %cst_0, %0, %cst_2) : (tensor<1xi64>, tensor<2xi64>, tensor<i32>, tensor<i32>) -> tensor<8xi32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU"}> : (tensor<8xi32>) -> tensor<8xi32>
    return %2 : tensor<8xi32>
  }
}
// -----
// StatelessRandomUniformInt/22
module attributes {
  recorded.inputs = [dense<[0, -1]> : tensor<2xi32>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<[[[17264, 20350], [2883, 6776], [45475, 79368], [68928, 14426]], [[77629, 23175], [35107, 66193], [31773, 33535], [93703, 51375]]]> : tensor<2x4x2xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x4x2xi32> {
    %cst = "tf.Const"() <{value = dense<[2, 4, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ClipByValue"(%arg2, %cst_0, %cst_0) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<94260> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.StatelessRandomUniformInt"(%cst, %arg1, %0, %cst_1) : (tensor<3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>) -> tensor<2x4x2xi32>
    return %1 : tensor<2x4x2xi32>
  }
}
// -----
// StatelessRandomUniformInt/23
module attributes {
  recorded.inputs = [dense<-9> : tensor<i32>],
  recorded.outputs = [dense<[[[71666, 7223, 59163, 94387, 56740, 56200], [80918, 78242, 53325, 82042, 9805, 14253], [84866, 53806, 65796, 50719, 225, 19106], [74970, 38810, 31719, 2159, 79734, 47286], [79782, 508, 448, 4030, 59626, 45042], [85743, 56648, 75039, 95144, 6526, 27778]]]> : tensor<1x6x6xi32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1x6x6xi32> {
    %cst = "tf.Const"() <{value = dense<[1, 6, 6]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[35, 34]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<-7> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<95150> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ClipByValue"(%arg1, %cst_2, %cst_2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.StatelessRandomUniformInt"(%cst, %cst_0, %cst_1, %0) : (tensor<3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>) -> tensor<1x6x6xi32>
    return %1 : tensor<1x6x6xi32>
  }
}
