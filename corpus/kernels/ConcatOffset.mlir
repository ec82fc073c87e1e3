// ConcatOffset/5
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[0]> : tensor<1xi32>, dense<[6]> : tensor<1xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<1xi32>, tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xi32>) -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Relayout"(%cst_1) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<i32>) -> tensor<i32>
    %2:2 = "tf.ConcatOffset"(%1, %0, %cst_0) : (tensor<i32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    return %2#0, %2#1 : tensor<1xi32>, tensor<1xi32>
  }
}
// -----
// ConcatOffset/3
module attributes {
  recorded.inputs = [dense<"0x000000000000F8BF000000000000D0BF000000000000F2BF000000000000F2BF000000000000C0BF000000000000D8BF000000000000E0BF000000000000ECBF000000000000F2BF000000000000FCBF000000000000E8BF000000000000D0BF"> : tensor<3x2xcomplex<f64>>],
  recorded.outputs = [dense<[0, 0]> : tensor<2xi32>, dense<[0, 1]> : tensor<2xi32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xcomplex<f64>> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<2xi32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}, tensor<2xi32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Shape"(%arg1) : (tensor<3x2xcomplex<f64>>) -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1:2 = "tf.ConcatOffset"(%cst_0, %cst, %0) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
    return %1#0, %1#1 : tensor<2xi32>, tensor<2xi32>
  }
}
// -----
// ConcatOffset/12
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[0]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<1xi32>, tensor<1xi32>, tensor<1xi32> {tf._default_layout = "sharding_specs:z, mesh:|x=2,y=2,z=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:3 = "tf.ConcatOffset"(%cst_2, %cst, %cst_0, %cst_1) : (tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>)
    %1 = "tf.Relayout"(%0#0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=1|*CPU"}> : (tensor<1xi32>) -> tensor<1xi32>
    %2 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:z, mesh:|x=2,y=2,z=1|*CPU"}> : (tensor<1xi32>) -> tensor<1xi32>
    return %1, %2, %0#2 : tensor<1xi32>, tensor<1xi32>, tensor<1xi32>
  }
}
// -----
// ConcatOffset/16
module attributes {
  recorded.inputs = [dense<"0x0000803F000000BF000000BF0000803F"> : tensor<4xf32>],
  recorded.outputs = [dense<[0]> : tensor<1xi32>, dense<[4]> : tensor<1xi32>, dense<[10]> : tensor<1xi32>, dense<[14]> : tensor<1xi32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> (tensor<1xi32>, tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=4,z=2|*CPU"}, tensor<1xi32>, tensor<1xi32>) {
    %0 = "tf.Shape"(%arg1) : (tensor<4xf32>) -> tensor<1xi32>
    %cst = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1:4 = "tf.ConcatOffset"(%cst_2, %0, %cst, %cst_0, %cst_1) : (tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>)
    %2 = "tf.Relayout"(%1#0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<1xi32>) -> tensor<1xi32>
    return %2, %1#1, %1#2, %1#3 : tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>
  }
}
