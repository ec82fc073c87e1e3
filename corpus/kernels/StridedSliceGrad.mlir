// StridedSliceGrad/6
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x000000C0000000000000803F00004040"> : tensor<4xf32>],
  tf._default_mesh = "|x=1,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<[-2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<[5, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_3 = "tf.Const"() <{value = dense<[[-2.000000e+00], [0.000000e+00], [1.000000e+00], [3.000000e+00]]> : tensor<4x1xf32>}> : () -> tensor<4x1xf32>
    %0 = "tf.StridedSliceGrad"(%cst, %cst_0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 2 : i64, shrink_axis_mask = 0 : i64}> : (tensor<1xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<4x1xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// StridedSliceGrad/23
module attributes {
  recorded.inputs = [dense<"0x000020BF000000BF000090BF0000C0BE000020BF0000B0BF000090BF000090BF0000E0BF000000BF0000B0BF000000C0"> : tensor<6x2xf32>],
  recorded.outputs = [dense<"0x000020BF000000BF000090BF0000C0BE000020BF0000B0BF000090BF000090BF0000E0BF000000BF0000B0BF000000C0"> : tensor<6x2xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<6x2xf32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=3,y=2,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[6, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_1 = "tf.Const"() <{value = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StridedSliceGrad"(%cst, %cst_0, %cst_1, %cst_2, %arg1) <{begin_mask = 3 : i64, ellipsis_mask = 0 : i64, end_mask = 3 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<6x2xf32>) -> tensor<6x2xf32>
    return %0 : tensor<6x2xf32>
  }
}
// -----
// StridedSliceGrad/20
module attributes {
  recorded.inputs = [dense<"0x0000803F000050C1"> : tensor<2x1x1xf32>],
  recorded.outputs = [dense<"0x00000000000000000000000000000000000000000000000000000000000050C10000803F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"> : tensor<8x7xf32>],
  tf._default_mesh = "|x=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=4|*TPU", tf._mesh = "|x=4|*TPU"}) -> tensor<8x7xf32> {
    %cst = "tf.Const"() <{value = dense<[8, 7]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[1, -6, 0, 0, 0]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %0 = "tf.Relayout"(%cst_0) <{layout = "sharding_specs:unsharded, mesh:|x=4|*TPU"}> : (tensor<5xi32>) -> tensor<5xi32>
    %cst_1 = "tf.Const"() <{value = dense<[2, -6, 0, 0, 0]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %cst_2 = "tf.Const"() <{value = dense<[1, -1, 1, 1, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %1 = "tf.Relayout"(%cst_2) <{layout = "sharding_specs:unsharded, mesh:|x=4|*TPU"}> : (tensor<5xi32>) -> tensor<5xi32>
    %2 = "tf.StridedSliceGrad"(%cst, %0, %cst_1, %1, %arg1) <{begin_mask = 0 : i64, ellipsis_mask = 8 : i64, end_mask = 2 : i64, new_axis_mask = 20 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<5xi32>, tensor<5xi32>, tensor<5xi32>, tensor<2x1x1xf32>) -> tensor<8x7xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=4|*TPU"}> : (tensor<8x7xf32>) -> tensor<8x7xf32>
    return %3 : tensor<8x7xf32>
  }
}
// -----
// StridedSliceGrad/4
module attributes {
  recorded.inputs = [dense<"0x58BA6D2BEB94DA3F1DAF3717C335FCBF9577ED0E073CFBBFE2E7EABAD200E3BFBCAC79250FEDE53F5E3401BA28CBE2BFD2965BBE0C58E6BF9CAF79707A2EF93FE6C84F431BE7EE3F186AFC9CF8B4C93F0A967934F2ACE93F20AD31532215F6BF8094840CEE4CC63F90563EC929BDEE3F64A2158F0C6FDD3F502662F33931E1BF16532ADC2720ED3F6CBF9D0066C2FE3F029BDFD8A8E0F6BFDAB8E7A618EAFEBF56688D6E89B1F2BFF0A0FFC9D321F23F98738F13E0EAD1BFA886B2EE00ECDCBF"> : tensor<2x3x1x4x1xf64>],
  recorded.outputs = [dense<"0x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008094840CEE4CC63F90563EC929BDEE3F64A2158F0C6FDD3F502662F33931E1BF16532ADC2720ED3F6CBF9D0066C2FE3F029BDFD8A8E0F6BFDAB8E7A618EAFEBF56688D6E89B1F2BFF0A0FFC9D321F23F98738F13E0EAD1BFA886B2EE00ECDCBF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000058BA6D2BEB94DA3F1DAF3717C335FCBF9577ED0E073CFBBFE2E7EABAD200E3BFBCAC79250FEDE53F5E3401BA28CBE2BFD2965BBE0C58E6BF9CAF79707A2EF93FE6C84F431BE7EE3F186AFC9CF8B4C93F0A967934F2ACE93F20AD31532215F6BF"> : tensor<4x3x1x4x1xf64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3x1x4x1xf64> {tf._layout = "sharding_specs:unsharded,x,unsharded,y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<4x3x1x4x1xf64> {
    %cst = "tf.Const"() <{value = dense<[4, 3, 1, 4, 1]> : tensor<5xi64>}> : () -> tensor<5xi64>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_1 = "tf.Const"() <{value = dense<-2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_2 = "tf.Const"() <{value = dense<-2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.StridedSliceGrad"(%cst, %cst_0, %cst_1, %cst_2, %arg1) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<5xi64>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>, tensor<2x3x1x4x1xf64>) -> tensor<4x3x1x4x1xf64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x,unsharded,unsharded,unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<4x3x1x4x1xf64>) -> tensor<4x3x1x4x1xf64>
    return %1 : tensor<4x3x1x4x1xf64>
  }
}
