// TensorListSetItem/10
module attributes {
  recorded.inputs = [dense<[0, 1]> : tensor<2xui8>, dense<4> : tensor<i32>, dense<2> : tensor<i32>],
  recorded.outputs = [dense<[0, 0]> : tensor<2xui8>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui8> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<2xui8> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Relayout"(%cst_0) <{layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}> : (tensor<i32>) -> tensor<i32>
    %1 = "tf.TensorListReserve"(%cst, %0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xui8>>>
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.FloorMod"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.TensorListSetItem"(%1, %2, %arg1) : (tensor<!tf_type.variant<tensor<2xui8>>>, tensor<i32>, tensor<2xui8>) -> tensor<!tf_type.variant<tensor<2xui8>>>
    %cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %4 = "tf.FloorMod"(%arg3, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %5 = "tf.TensorListGetItem"(%3, %4, %cst_3) : (tensor<!tf_type.variant<tensor<2xui8>>>, tensor<i32>, tensor<1xi32>) -> tensor<2xui8>
    return %5 : tensor<2xui8>
  }
}
// -----
// TensorListSetItem/1
module attributes {
  recorded.inputs = [dense<[-45, 73, -42, 52, 65, 24]> : tensor<6xi16>, dense<[25, 72, -37, 92, -38, 70]> : tensor<6xi16>, dense<4> : tensor<i32>, dense<2> : tensor<i32>],
  recorded.outputs = [dense<[0, 0, 0, 0, 0, 0]> : tensor<6xi16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xi16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<6xi16> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg4: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6xi16> {
    %0 = "tf.Shape"(%arg1) : (tensor<6xi16>) -> tensor<1xi32>
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.TensorListReserve"(%0, %cst) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<6xi16>>>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.TensorListSetItem"(%1, %cst_0, %arg1) : (tensor<!tf_type.variant<tensor<6xi16>>>, tensor<i32>, tensor<6xi16>) -> tensor<!tf_type.variant<tensor<6xi16>>>
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.FloorMod"(%arg3, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %4 = "tf.TensorListSetItem"(%2, %3, %arg2) : (tensor<!tf_type.variant<tensor<6xi16>>>, tensor<i32>, tensor<6xi16>) -> tensor<!tf_type.variant<tensor<6xi16>>>
    %cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %5 = "tf.FloorMod"(%arg4, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<6> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = "tf.TensorListGetItem"(%4, %5, %cst_3) : (tensor<!tf_type.variant<tensor<6xi16>>>, tensor<i32>, tensor<1xi32>) -> tensor<6xi16>
    return %6 : tensor<6xi16>
  }
}
// -----
// TensorListSetItem/23
module attributes {
  recorded.inputs = [dense<"0x000040BF"> : tensor<1x1xf32>, dense<2> : tensor<i32>, dense<"0x0000603F"> : tensor<1x1xf32>, dense<3> : tensor<i32>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<"0x0000603F"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg3: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg4: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg5: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) -> tensor<1x1xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<1x1xf32>>>
    %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.FloorMod"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.TensorListSetItem"(%0, %1, %arg1) : (tensor<!tf_type.variant<tensor<1x1xf32>>>, tensor<i32>, tensor<1x1xf32>) -> tensor<!tf_type.variant<tensor<1x1xf32>>>
    %cst_2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.FloorMod"(%arg4, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %4 = "tf.TensorListSetItem"(%2, %3, %arg3) : (tensor<!tf_type.variant<tensor<1x1xf32>>>, tensor<i32>, tensor<1x1xf32>) -> tensor<!tf_type.variant<tensor<1x1xf32>>>
    %cst_3 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %cst_4 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %5 = "tf.FloorMod"(%arg5, %cst_4) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_5 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %6 = "tf.TensorListGetItem"(%4, %5, %cst_5) : (tensor<!tf_type.variant<tensor<1x1xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<1x1xf32>
    %7 = "tf.Relayout"(%6) <{layout = "sharding_specs:unsharded,z, mesh:|x=4,y=4,z=1|*CPU"}> : (tensor<1x1xf32>) -> tensor<1x1xf32>
    return %7 : tensor<1x1xf32>
  }
}
// -----
// TensorListSetItem/16
module attributes {
  recorded.inputs = [dense<[[[7], [3], [-7], [-9], [-9], [-7], [4], [8], [-2]], [[-4], [-2], [9], [3], [-4], [9], [-2], [-4], [4]], [[-2], [-5], [9], [9], [-2], [9], [7], [-9], [9]]]> : tensor<3x9x1xi16>, dense<4> : tensor<i32>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<[[[7], [3], [-7], [-9], [-9], [-7], [4], [8], [-2]], [[-4], [-2], [9], [3], [-4], [9], [-2], [-4], [4]], [[-2], [-5], [9], [9], [-2], [9], [7], [-9], [9]]]> : tensor<3x9x1xi16>, dense<[[[0], [0], [0], [0], [0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0], [0], [0], [0], [0]]]> : tensor<3x9x1xi16>],
  tf._default_mesh = "|x=3,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x9x1xi16> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}) -> (tensor<3x9x1xi16>, tensor<3x9x1xi16>) {
    %cst = "tf.Const"() <{value = dense<[3, 9, 1]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<3xi64>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3x9x1xi16>>>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.TensorListSetItem"(%0, %cst_1, %arg1) : (tensor<!tf_type.variant<tensor<3x9x1xi16>>>, tensor<i32>, tensor<3x9x1xi16>) -> tensor<!tf_type.variant<tensor<3x9x1xi16>>>
    %cst_2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.FloorMod"(%arg2, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<[3, 9, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %3 = "tf.TensorListGetItem"(%1, %2, %cst_3) : (tensor<!tf_type.variant<tensor<3x9x1xi16>>>, tensor<i32>, tensor<3xi32>) -> tensor<3x9x1xi16>
    %cst_4 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %4 = "tf.FloorMod"(%arg3, %cst_4) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_5 = "tf.Const"() <{value = dense<[3, 9, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %5 = "tf.TensorListGetItem"(%1, %4, %cst_5) : (tensor<!tf_type.variant<tensor<3x9x1xi16>>>, tensor<i32>, tensor<3xi32>) -> tensor<3x9x1xi16>
    %6 = "tf.Relayout"(%5) <{layout = "sharding_specs:x,y,unsharded, mesh:|x=3,y=3,z=1|*CPU"}> : (tensor<3x9x1xi16>) -> tensor<3x9x1xi16>
    return %3, %6 : tensor<3x9x1xi16>, tensor<3x9x1xi16>
  }
}
