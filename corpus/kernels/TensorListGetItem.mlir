// TensorListGetItem/4
module attributes {
  recorded.inputs = [dense<"0x000000C00000F03F0000000000000000"> : tensor<2x2xf32>, dense<1> : tensor<i32>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<"0x00000000000000000000000000000000"> : tensor<2x2xf32>, dense<"0x00000000000000000000000000000000"> : tensor<2x2xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %cst = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2x2xf32>>>
    %cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.TensorListSetItem"(%0, %cst_1, %arg1) : (tensor<!tf_type.variant<tensor<2x2xf32>>>, tensor<i32>, tensor<2x2xf32>) -> tensor<!tf_type.variant<tensor<2x2xf32>>>
    %cst_2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.FloorMod"(%arg2, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tf.TensorListGetItem"(%1, %2, %cst_3) : (tensor<!tf_type.variant<tensor<2x2xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<2x2xf32>
    %cst_4 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %4 = "tf.FloorMod"(%arg3, %cst_4) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_5 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %5 = "tf.TensorListGetItem"(%1, %4, %cst_5) : (tensor<!tf_type.variant<tensor<2x2xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<2x2xf32>
    return %3, %5 : tensor<2x2xf32>, tensor<2x2xf32>
  }
}
// -----
// TensorListGetItem/11
module attributes {
  recorded.inputs = [dense<[10]> : tensor<1xui16>, dense<4> : tensor<i32>],
  recorded.outputs = [dense<[10]> : tensor<1xui16>, dense<[10]> : tensor<1xui16>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> (tensor<1xui16>, tensor<1xui16>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<1xui16>>>
    %cst_1 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.FloorMod"(%cst_1, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.TensorListSetItem"(%0, %1, %arg1) : (tensor<!tf_type.variant<tensor<1xui16>>>, tensor<i32>, tensor<1xui16>) -> tensor<!tf_type.variant<tensor<1xui16>>>
    %cst_3 = "tf.Const"() <{value = dense<65535> : tensor<1xui16>}> : () -> tensor<1xui16>
    %cst_4 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.TensorListSetItem"(%2, %cst_4, %cst_3) : (tensor<!tf_type.variant<tensor<1xui16>>>, tensor<i32>, tensor<1xui16>) -> tensor<!tf_type.variant<tensor<1xui16>>>
    %cst_5 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %4 = "tf.FloorMod"(%arg2, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %5 = "tf.TensorListGetItem"(%3, %4, %cst_6) : (tensor<!tf_type.variant<tensor<1xui16>>>, tensor<i32>, tensor<1xi32>) -> tensor<1xui16>
    %cst_7 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = "tf.TensorListGetItem"(%3, %cst_7, %cst_8) : (tensor<!tf_type.variant<tensor<1xui16>>>, tensor<i32>, tensor<1xi32>) -> tensor<1xui16>
    return %5, %6 : tensor<1xui16>, tensor<1xui16>
  }
}
// -----
// TensorListGetItem/7
module attributes {
  recorded.inputs = [dense<"0x000030C1000010410000E0400000404000006041000040C0000020410000C040"> : tensor<4xcomplex<f32>>, dense<4> : tensor<i32>, dense<4> : tensor<i32>, dense<4> : tensor<i32>],
  recorded.outputs = [dense<"0x000030C1000010410000E0400000404000006041000040C0000020410000C040"> : tensor<4xcomplex<f32>>, dense<"0x000030C1000010410000E0400000404000006041000040C0000020410000C040"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg4: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<4xcomplex<f32>>>>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.FloorMod"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.TensorListSetItem"(%0, %1, %arg1) : (tensor<!tf_type.variant<tensor<4xcomplex<f32>>>>, tensor<i32>, tensor<4xcomplex<f32>>) -> tensor<!tf_type.variant<tensor<4xcomplex<f32>>>>
    %cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.FloorMod"(%arg3, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = "tf.TensorListGetItem"(%2, %3, %cst_3) : (tensor<!tf_type.variant<tensor<4xcomplex<f32>>>>, tensor<i32>, tensor<1xi32>) -> tensor<4xcomplex<f32>>
    %cst_4 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %5 = "tf.FloorMod"(%arg4, %cst_4) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_5 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = "tf.TensorListGetItem"(%2, %5, %cst_5) : (tensor<!tf_type.variant<tensor<4xcomplex<f32>>>>, tensor<i32>, tensor<1xi32>) -> tensor<4xcomplex<f32>>
    return %4, %6 : tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>
  }
}
// -----
// TensorListGetItem/0
module attributes {
  recorded.inputs = [dense<"0x000020C1000020410000803F0000404100004040000060C1000040C100006041"> : tensor<2x4xf32>, dense<2> : tensor<i32>, dense<"0x0000A0400000A0400000404000005041000080400000304100008041000030C1"> : tensor<2x4xf32>, dense<1> : tensor<i32>, dense<4> : tensor<i32>],
  recorded.outputs = [dense<"0x0000A0400000A0400000404000005041000080400000304100008041000030C1"> : tensor<2x4xf32>, dense<"0x0000A0400000A0400000404000005041000080400000304100008041000030C1"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg4: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg5: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x4xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}, tensor<2x4xf32>) {
    %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.TensorListReserve"(%cst, %cst_0) : (tensor<2xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2x4xf32>>>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.FloorMod"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.TensorListSetItem"(%0, %1, %arg1) : (tensor<!tf_type.variant<tensor<2x4xf32>>>, tensor<i32>, tensor<2x4xf32>) -> tensor<!tf_type.variant<tensor<2x4xf32>>>
    %cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %3 = "tf.FloorMod"(%arg4, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %4 = "tf.TensorListSetItem"(%2, %3, %arg3) : (tensor<!tf_type.variant<tensor<2x4xf32>>>, tensor<i32>, tensor<2x4xf32>) -> tensor<!tf_type.variant<tensor<2x4xf32>>>
    %cst_3 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %5 = "tf.FloorMod"(%arg5, %cst_3) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %6 = "tf.TensorListGetItem"(%4, %5, %cst_4) : (tensor<!tf_type.variant<tensor<2x4xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<2x4xf32>
    %cst_5 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_6 = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %7 = "tf.TensorListGetItem"(%4, %cst_5, %cst_6) : (tensor<!tf_type.variant<tensor<2x4xf32>>>, tensor<i32>, tensor<2xi32>) -> tensor<2x4xf32>
    return %6, %7 : tensor<2x4xf32>, tensor<2x4xf32>
  }
}
