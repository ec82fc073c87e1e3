// UnsortedSegmentProd/7
module attributes {
  recorded.inputs = [dense<"0x0000803E0000E03F"> : tensor<2xf32>, dense<[3, 4]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x0000E03F0000803E"> : tensor<2xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentProd"(%arg1, %0, %cst_0) : (tensor<2xf32>, tensor<2xi32>, tensor<i32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// UnsortedSegmentProd/8
module attributes {
  recorded.inputs = [dense<"0x000000C000003041000080BF0000A0C0"> : tensor<2x2xf32>],
  recorded.outputs = [dense<"0x0000A0400000B0C1"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2,z=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[1, -3], [2, 2]]> : tensor<2x2xi64>}> : () -> tensor<2x2xi64>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%cst, %cst_0) : (tensor<2x2xi64>, tensor<i64>) -> tensor<2x2xi64>
    %cst_1 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentProd"(%arg1, %0, %cst_1) : (tensor<2x2xf32>, tensor<2x2xi64>, tensor<i32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// UnsortedSegmentProd/16
module attributes {
  recorded.inputs = [dense<"0xD0BFD03F90BFE0BF00C0C03E603FB0BFC03E"> : tensor<9xbf16>, dense<[-3, 1, 2, 6, -4, -2, -9, 2, -6]> : tensor<9xi32>],
  recorded.outputs = [dense<"0x28BFD03F46C0B6BFC03E803F"> : tensor<6xbf16>],
  tf._default_mesh = "|x=3,y=1,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xbf16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}, %arg2: tensor<9xi32> {tf._layout = "sharding_specs:z, mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}) -> (tensor<6xbf16> {tf._default_layout = "sharding_specs:z, mesh:|x=3,y=1,z=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<6> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<9xi32>, tensor<i32>) -> tensor<9xi32>
    %cst_0 = "tf.Const"() <{value = dense<6> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.UnsortedSegmentProd"(%arg1, %0, %cst_0) : (tensor<9xbf16>, tensor<9xi32>, tensor<i32>) -> tensor<6xbf16>
    return %1 : tensor<6xbf16>
  }
}
// -----
// UnsortedSegmentProd/4
module attributes {
  recorded.inputs = [dense<"0x0000E0BF000000BF0000B0BF000060BF000020BF000000C00000D0BF0000E0BF0000F0BF0000A0BF000040BF000000C00000A0BF000060BF000000BF0000D0BF0000D0BF0000C0BF000080BE0000E0BF000080BF000000C0000000C00000F0BF000090BF0000C0BE000000C00000C0BF000000C00000B0BF0000E0BF000090BF"> : tensor<4x4xcomplex<f32>>],
  recorded.outputs = [dense<"0x0080DFBF006084C000AECEC1008022BE0080ADC000E09FC190748C413033AB41"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[[0, 3, 2, 3], [1, 1, 3, 3], [1, 2, 2, 3], [0, 2, 1, 0]]> : tensor<4x4xi64>}> : () -> tensor<4x4xi64>
    %cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.UnsortedSegmentProd"(%arg1, %cst, %cst_0) : (tensor<4x4xcomplex<f32>>, tensor<4x4xi64>, tensor<i32>) -> tensor<4xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %1 : tensor<4xcomplex<f32>>
  }
}
