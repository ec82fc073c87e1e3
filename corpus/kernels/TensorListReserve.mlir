// TensorListReserve/2
module attributes {
  recorded.inputs = [dense<[9, 7, 7, 5]> : tensor<4xui8>],
  recorded.outputs = [dense<[0, 0, 0, 0]> : tensor<4xui8>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui8> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<4xui8> {
    %0 = "tf.Shape"(%arg1) : (tensor<4xui8>) -> tensor<1xi32>
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.TensorListReserve"(%0, %cst) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<4xui8>>>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.FloorMod"(%cst_0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tf.TensorListGetItem"(%1, %2, %cst_2) : (tensor<!tf_type.variant<tensor<4xui8>>>, tensor<i32>, tensor<1xi32>) -> tensor<4xui8>
    %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:y, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<4xui8>) -> tensor<4xui8>
    return %4 : tensor<4xui8>
  }
}
// -----
// TensorListReserve/7
module attributes {
  recorded.inputs = [dense<"0x000090BF000040BF000000C0000090BF"> : tensor<4x1xf32>, dense<-2> : tensor<i32>],
  recorded.outputs = [dense<"0x00000000000000000000000000000000"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x1xf32> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Shape"(%arg1) : (tensor<4x1xf32>) -> tensor<2xi64>
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.TensorListReserve"(%0, %cst) : (tensor<2xi64>, tensor<i32>) -> tensor<!tf_type.variant<tensor<4x1xf32>>>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.FloorMod"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tf.TensorListGetItem"(%1, %2, %cst_1) : (tensor<!tf_type.variant<tensor<4x1xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<4x1xf32>
    return %3 : tensor<4x1xf32>
  }
}
// -----
// TensorListReserve/21
module attributes {
  recorded.inputs = [dense<-5> : tensor<i32>, dense<-7> : tensor<i32>],
  recorded.outputs = [dense<"0x00000000000000000000000000000000"> : tensor<4xf32>, dense<"0x00000000000000000000000000000000"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2,z=2|*TPU", tf._mesh = "|x=2,y=2,z=2|*TPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2,z=2|*TPU", tf._mesh = "|x=2,y=2,z=2|*TPU"}) -> (tensor<4xf32>, tensor<4xf32>) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<1xi64>, tensor<i32>) -> tensor<!tf_type.variant<tensor<4xf32>>>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.FloorMod"(%arg1, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tf.TensorListGetItem"(%0, %1, %cst_2) : (tensor<!tf_type.variant<tensor<4xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<4xf32>
    %cst_3 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.FloorMod"(%arg2, %cst_3) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = "tf.TensorListGetItem"(%0, %3, %cst_4) : (tensor<!tf_type.variant<tensor<4xf32>>>, tensor<i32>, tensor<1xi32>) -> tensor<4xf32>
    return %2, %4 : tensor<4xf32>, tensor<4xf32>
  }
}
// -----
// TensorListReserve/3
module attributes {
  recorded.inputs = [dense<"0x203F403FA03FC03ED03F003E803EF03F"> : tensor<4x2xbf16>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<"0x00000000000000000000000000000000"> : tensor<4x2xbf16>, dense<"0x203F403FA03FC03ED03F003E803EF03F"> : tensor<4x2xbf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xbf16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<4x2xbf16>, tensor<4x2xbf16>) {
    %0 = "tf.Shape"(%arg1) : (tensor<4x2xbf16>) -> tensor<2xi32>
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.TensorListReserve"(%0, %cst) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<4x2xbf16>>>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.TensorListSetItem"(%1, %cst_0, %arg1) : (tensor<!tf_type.variant<tensor<4x2xbf16>>>, tensor<i32>, tensor<4x2xbf16>) -> tensor<!tf_type.variant<tensor<4x2xbf16>>>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tf.Relayout"(%cst_2) <{layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU"}> : (tensor<2xi32>) -> tensor<2xi32>
    %4 = "tf.TensorListGetItem"(%2, %cst_1, %3) : (tensor<!tf_type.variant<tensor<4x2xbf16>>>, tensor<i32>, tensor<2xi32>) -> tensor<4x2xbf16>
    %cst_3 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %5 = "tf.FloorMod"(%arg2, %cst_3) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %6 = "tf.TensorListGetItem"(%2, %5, %cst_4) : (tensor<!tf_type.variant<tensor<4x2xbf16>>>, tensor<i32>, tensor<2xi32>) -> tensor<4x2xbf16>
    return %4, %6 : tensor<4x2xbf16>, tensor<4x2xbf16>
  }
}
