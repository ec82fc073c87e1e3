// StatefulPartitionedCall/6
module attributes {
  recorded.inputs = [dense<"0x000000000000E8BF000000000000008000000000000000C0000000000000F03F"> : tensor<4xf64>],
  recorded.outputs = [dense<"0x000000000000E8BF000000000000008000000000000000C0000000000000F03F"> : tensor<4xf64>, dense<"0x000000000000E8BF000000000000008000000000000000C0000000000000F03F"> : tensor<4xf64>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf64> {tf._layout = "sharding_specs:x, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> (tensor<4xf64>, tensor<4xf64>) {
    %0 = "tf.StatefulPartitionedCall"(%arg1) <{f = @body1}> : (tensor<4xf64>) -> tensor<4xf64>
    %1 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:x, mesh:|x=1,y=4|*CPU"}> : (tensor<4xf64>) -> tensor<4xf64>
    %2 = "tf.StatefulPartitionedCall"(%1) <{f = @body1}> : (tensor<4xf64>) -> tensor<4xf64>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded, mesh:|x=1,y=4|*CPU"}> : (tensor<4xf64>) -> tensor<4xf64>
    return %0, %3 : tensor<4xf64>, tensor<4xf64>
  }
  func.func private @body1(%arg0: tensor<4xf64>) -> tensor<4xf64> {
    return %arg0 : tensor<4xf64>
  }
}
// -----
// StatefulPartitionedCall/0
module attributes {
  recorded.inputs = [dense<"0xB33E"> : tensor<1x1xf16>, dense<"0x058883BF"> : tensor<f32>, dense<"0x377BD03F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0xB342"> : tensor<1x1xf16>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg3: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x1xf16> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}) {
    %0 = "tf.StatefulPartitionedCall"(%arg1, %arg3, %arg2) <{f = @body1}> : (tensor<1x1xf16>, tensor<1xf32>, tensor<f32>) -> tensor<1x1xf16>
    return %0 : tensor<1x1xf16>
  }
  func.func private @body1(%arg0: tensor<1x1xf16>, %arg1: tensor<1xf32>, %arg2: tensor<f32>) -> tensor<1x1xf16> {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.Transpose"(%arg0, %cst) : (tensor<1x1xf16>, tensor<2xi64>) -> tensor<1x1xf16>
    %cst_0 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.Transpose"(%0, %cst_0) : (tensor<1x1xf16>, tensor<2xi32>) -> tensor<1x1xf16>
    %2 = "tf.Mul"(%arg1, %arg2) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
    %3 = "tf.AddV2"(%1, %0) : (tensor<1x1xf16>, tensor<1x1xf16>) -> tensor<1x1xf16>
    return %3 : tensor<1x1xf16>
  }
}
// -----
// StatefulPartitionedCall/15
module attributes {
  recorded.inputs = [dense<"0x0034003600340036003C0030803F803D803F0036803F0034003F803F803C003C0036003F803C0030003E00400039803C"> : tensor<6x4xf16>, dense<"0x80BA003400B880BB00B500BC003C80B8002C80B88039003C00B700B600BA00BC"> : tensor<4x4xf16>],
  recorded.outputs = [dense<"0xB038A036A0B5803A044250B950C18842344130BAC8BD3C41E840703FA0BAA0426038803A002C283F2C40F44030B80042"> : tensor<6x4xf16>, dense<"0xB038A036A0B5803A044250B950C18842344130BAC8BD3C41E840703FA0BAA0426038803A002C283F2C40F44030B80042"> : tensor<6x4xf16>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xf16> {tf._layout = "sharding_specs:z,y, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}, %arg2: tensor<4x4xf16> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> (tensor<6x4xf16>, tensor<6x4xf16> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=2,z=1|*CPU"}) {
    %0 = "tf.StatefulPartitionedCall"(%arg1, %arg2) <{f = @body1}> : (tensor<6x4xf16>, tensor<4x4xf16>) -> tensor<6x4xf16>
    %1 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:x,y, mesh:|x=2,y=2,z=1|*CPU"}> : (tensor<6x4xf16>) -> tensor<6x4xf16>
    %2 = "tf.Relayout"(%arg2) <{layout = "sharding_specs:z,x, mesh:|x=2,y=2,z=1|*CPU"}> : (tensor<4x4xf16>) -> tensor<4x4xf16>
    %3 = "tf.StatefulPartitionedCall"(%1, %2) <{f = @body1}> : (tensor<6x4xf16>, tensor<4x4xf16>) -> tensor<6x4xf16>
    return %0, %3 : tensor<6x4xf16>, tensor<6x4xf16>
  }
  func.func private @body1(%arg0: tensor<6x4xf16>, %arg1: tensor<4x4xf16>) -> tensor<6x4xf16> {
    %0 = "tf.MatMul"(%arg0, %arg1) <{transpose_a = false, transpose_b = true}> : (tensor<6x4xf16>, tensor<4x4xf16>) -> tensor<6x4xf16>
    %1 = "tf.Neg"(%0) : (tensor<6x4xf16>) -> tensor<6x4xf16>
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %2 = "tf.Transpose"(%1, %cst) : (tensor<6x4xf16>, tensor<2xi32>) -> tensor<4x6xf16>
    return %1 : tensor<6x4xf16>
  }
}
// -----
// StatefulPartitionedCall/17
module attributes {
  recorded.inputs = [dense<[[[[false, true], [true, true]], [[false, true], [false, false]]]]> : tensor<1x2x2x2xi1>, dense<"0x0000E03F0000803F0000C0BF"> : tensor<1x3xf32>, dense<"0x0000C0BE0000C0BF"> : tensor<1x2xf32>],
  recorded.outputs = [dense<[[[[false, true], [true, true]], [[false, true], [false, false]]]]> : tensor<1x2x2x2xi1>, dense<[[[[false, true], [true, true]], [[false, true], [false, false]]]]> : tensor<1x2x2x2xi1>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2x2xi1> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1x3xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg3: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x2x2x2xi1>, tensor<1x2x2x2xi1>) {
    %0 = "tf.StatefulPartitionedCall"(%arg2, %arg3, %arg1) <{f = @body1}> : (tensor<1x3xf32>, tensor<1x2xf32>, tensor<1x2x2x2xi1>) -> tensor<1x2x2x2xi1>
    %1 = "tf.Relayout"(%arg2) <{layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU"}> : (tensor<1x3xf32>) -> tensor<1x3xf32>
    %2 = "tf.Relayout"(%arg3) <{layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %3 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x2x2x2xi1>) -> tensor<1x2x2x2xi1>
    %4 = "tf.StatefulPartitionedCall"(%1, %2, %3) <{f = @body1}> : (tensor<1x3xf32>, tensor<1x2xf32>, tensor<1x2x2x2xi1>) -> tensor<1x2x2x2xi1>
    return %0, %4 : tensor<1x2x2x2xi1>, tensor<1x2x2x2xi1>
  }
  func.func private @body1(%arg0: tensor<1x3xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1x2x2x2xi1>) -> tensor<1x2x2x2xi1> {
    %0 = "tf.MatMul"(%arg0, %arg1) <{transpose_a = true, transpose_b = false}> : (tensor<1x3xf32>, tensor<1x2xf32>) -> tensor<3x2xf32>
    %1 = "tf.Relayout"(%arg2) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x2x2x2xi1>) -> tensor<1x2x2x2xi1>
    return %1 : tensor<1x2x2x2xi1>
  }
}
