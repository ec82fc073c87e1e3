// OneHot/19
module attributes {
  recorded.inputs = [dense<2> : tensor<i32>, dense<2> : tensor<ui8>, dense<2> : tensor<ui8>],
  recorded.outputs = [dense<[2, 2, 2, 2, 2, 2]> : tensor<6xui8>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<ui8> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<ui8> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<6xui8> {
    %cst = "tf.Const"() <{value = dense<8> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<6> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.OneHot"(%1, %cst_1, %arg2, %arg3) <{axis = -1 : i64}> : (tensor<i32>, tensor<i32>, tensor<ui8>, tensor<ui8>) -> tensor<6xui8>
    return %2 : tensor<6xui8>
  }
}
// -----
// OneHot/14
module attributes {
  recorded.inputs = [dense<-1> : tensor<i64>, dense<"0x0000C0BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000803F0000803F0000803F0000803F"> : tensor<4xf32>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i64> {tf._layout = "sharding_specs: mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<6> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<i64>, tensor<i64>) -> tensor<i64>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i64>, tensor<i64>) -> tensor<i64>
    %cst_1 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %2 = "tf.OneHot"(%1, %cst_1, %arg2, %cst_2) <{axis = -1 : i64}> : (tensor<i64>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:x, mesh:|x=4,y=4|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %3 : tensor<4xf32>
  }
}
// -----
// OneHot/9
module attributes {
  recorded.inputs = [dense<[[[-6, -7, 5, -4]]]> : tensor<1x1x4xi32>, dense<"0xB805AA3E"> : tensor<f32>, dense<"0xFFAB90BD"> : tensor<f32>],
  recorded.outputs = [dense<"0xFFAB90BDFFAB90BDFFAB90BDFFAB90BD"> : tensor<1x1x1x4xf32>],
  tf._default_mesh = "|x=1,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4xi32> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=1,y=2,z=3|*CPU", tf._mesh = "|x=1,y=2,z=3|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2,z=3|*CPU", tf._mesh = "|x=1,y=2,z=3|*CPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2,z=3|*CPU", tf._mesh = "|x=1,y=2,z=3|*CPU"}) -> (tensor<1x1x1x4xf32> {tf._default_layout = "sharding_specs:x,unsharded,unsharded,y, mesh:|x=1,y=2,z=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<1x1x4xi32>, tensor<i32>) -> tensor<1x1x4xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<1x1x4xi32>, tensor<i32>) -> tensor<1x1x4xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.OneHot"(%1, %cst_1, %arg2, %arg3) <{axis = 1 : i64}> : (tensor<1x1x4xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<1x1x1x4xf32>
    return %2 : tensor<1x1x1x4xf32>
  }
}
// -----
// OneHot/6
module attributes {
  recorded.inputs = [dense<[[-1], [-1], [0], [0]]> : tensor<4x1xi32>, dense<1> : tensor<i16>, dense<4> : tensor<i16>],
  recorded.outputs = [dense<[[[4, 4, 4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4, 4, 4]], [[4, 4, 4, 4, 4, 4, 4, 4]]]> : tensor<4x1x8xi16>],
  tf._default_mesh = "|x=3,y=4,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xi32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=4,z=1|*TPU", tf._mesh = "|x=3,y=4,z=1|*TPU"}, %arg2: tensor<i16> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*TPU", tf._mesh = "|x=3,y=4,z=1|*TPU"}, %arg3: tensor<i16> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*TPU", tf._mesh = "|x=3,y=4,z=1|*TPU"}) -> tensor<4x1x8xi16> {
    %cst = "tf.Const"() <{value = dense<10> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg1, %cst) : (tensor<4x1xi32>, tensor<i32>) -> tensor<4x1xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<4x1xi32>, tensor<i32>) -> tensor<4x1xi32>
    %cst_1 = "tf.Const"() <{value = dense<8> : tensor<i32>}> : () -> tensor<i32>
    %2 = "tf.OneHot"(%1, %cst_1, %arg2, %arg3) <{axis = 2 : i64}> : (tensor<4x1xi32>, tensor<i32>, tensor<i16>, tensor<i16>) -> tensor<4x1x8xi16>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=3,y=4,z=1|*TPU"}> : (tensor<4x1x8xi16>) -> tensor<4x1x8xi16>
    return %3 : tensor<4x1x8xi16>
  }
}
