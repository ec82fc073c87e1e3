// SqrtGrad/23
module attributes {
  recorded.inputs = [dense<"0x0000003F000000BF000000BF0000003F"> : tensor<2x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x000000BF0000003F000080BF0000803F"> : tensor<2x1xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xcomplex<f32>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2x1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[[(-1.000000e+00,0.000000e+00)], [(2.000000e+00,0.000000e+00)]]> : tensor<2x1xcomplex<f32>>}> : () -> tensor<2x1xcomplex<f32>>
    %0 = "tf.SqrtGrad"(%arg1, %cst) : (tensor<2x1xcomplex<f32>>, tensor<2x1xcomplex<f32>>) -> tensor<2x1xcomplex<f32>>
    return %0 : tensor<2x1xcomplex<f32>>
  }
}
// -----
// SqrtGrad/2
module attributes {
  recorded.inputs = [dense<"0x000080BF0000803F"> : tensor<2xf32>, dense<"0x0000003F000000BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0xCDCC4C3ECDCC4CBE"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = "tf.SqrtGrad"(%1, %arg2) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %2 : tensor<2xf32>
  }
}
// -----
// SqrtGrad/7
module attributes {
  recorded.inputs = [dense<"0x000000400000004000003041000040C0000040C10000C0C0"> : tensor<6xf32>, dense<"0x000040C100005041000030410000E040000030C1000010C1"> : tensor<6xf32>],
  recorded.outputs = [dense<"0xABAA2AC08EE33840A54FFA3E9ED8893FA7E0E5BEEC5138BF"> : tensor<6xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}, %arg2: tensor<6xf32> {tf._layout = "sharding_specs:z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<6xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<6xf32>) -> tensor<6xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<6xf32>, tensor<f32>) -> tensor<6xf32>
    %2 = "tf.SqrtGrad"(%1, %arg2) : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
    return %2 : tensor<6xf32>
  }
}
// -----
// SqrtGrad/11
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000A0BF0000403F00000040"> : tensor<1x4xf32>, dense<"0x0000803E000000C00000E0BF0000803F"> : tensor<1x4xf32>],
  recorded.outputs = [dense<"0x0000803DABAA2ABF000060BF398E633E"> : tensor<1x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<1x4xf32>) -> tensor<1x4xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<1x4xf32>, tensor<f32>) -> tensor<1x4xf32>
    %2 = "tf.SqrtGrad"(%1, %arg2) : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
    return %3 : tensor<1x4xf32>
  }
}
