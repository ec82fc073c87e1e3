// ResourceApplyKerasMomentum/11
module attributes {
  recorded.inputs = [dense<"0x0000"> : tensor<1xf16>, dense<"0x0000"> : tensor<1xf16>, dense<"0x00BC"> : tensor<f16>, dense<"0x00BC"> : tensor<1xf16>],
  recorded.outputs = [dense<"0x00BC"> : tensor<1xf16>, dense<"0x00BC"> : tensor<1xf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1xf16>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<1xf16>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg4: tensor<1xf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f16>}> : () -> tensor<f16>
    "tf.ResourceApplyKerasMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = true, use_nesterov = false}> : (tensor<!tf_type.resource<tensor<1xf16>>>, tensor<!tf_type.resource<tensor<1xf16>>>, tensor<f16>, tensor<1xf16>, tensor<f16>) -> ()
    return
  }
}
// -----
// ResourceApplyKerasMomentum/21
module attributes {
  recorded.inputs = [dense<"0xA30AE93E7A4DFC3F"> : tensor<2x1xf32>, dense<"0xE928953FE5F104BE"> : tensor<2x1xf32>, dense<"0xD1D51B3F"> : tensor<f32>, dense<"0x2DC0C93EF48EDCBE"> : tensor<2x1xf32>],
  recorded.outputs = [dense<"0x616D8B3FBFB30840"> : tensor<2x1xf32>, dense<"0x7055223F1ED0283E"> : tensor<2x1xf32>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x1xf32>>> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg2: tensor<!tf_type.resource<tensor<2x1xf32>>> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}, %arg4: tensor<2x1xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyKerasMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = true, use_nesterov = false}> : (tensor<!tf_type.resource<tensor<2x1xf32>>>, tensor<!tf_type.resource<tensor<2x1xf32>>>, tensor<f32>, tensor<2x1xf32>, tensor<f32>) -> ()
    return
  }
}
// -----
// ResourceApplyKerasMomentum/19
module attributes {
  recorded.inputs = [dense<"0x0000C0BF000080BF000080BF0000E0BF000040BF0000C0BE000000BF000080BE000080BE000040BF0000B0BF000000C0"> : tensor<12xf32>, dense<"0x0000C0BE000060BF0000C0BE000080BF000090BF000020BF000020BF0000E0BF0000C0BF000080BF000000BE000080BE"> : tensor<12xf32>, dense<"0x0000C0BF0000E0BF000060BF000090BF0000A0BF0000A0BF000090BF0000A0BF0000C0BF000090BF0000B0BF000080BF"> : tensor<12xf32>],
  recorded.outputs = [dense<"0x00003A40000081400000C43F0000B03F00002E4000004E4000002E4000004440000078400000184000002E400000703F"> : tensor<12xf32>, dense<"0x00003440000044400000C83F0000E03F0000F83F00000C400000F83F0000D03F000010400000E03F00002C400000F03F"> : tensor<12xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<12xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<12xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg3: tensor<12xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyKerasMomentum"(%arg1, %arg2, %cst, %arg3, %cst_0) <{use_locking = false, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<12xf32>>>, tensor<!tf_type.resource<tensor<12xf32>>>, tensor<f32>, tensor<12xf32>, tensor<f32>) -> ()
    return
  }
}
// -----
// ResourceApplyKerasMomentum/8
module attributes {
  recorded.inputs = [dense<"0x0000803F0000C03E0000803E000000400000F03F0000E03F0000F03F0000E03F0000E03F0000203F0000603F0000A03F0000903F0000003E0000403F0000D03F000000400000803F0000003F0000803F000000400000D03F0000803F0000003E0000203F0000203F0000E03F"> : tensor<3x9xf32>, dense<"0x0000C03F0000D03F000000400000F03F0000203F0000E03F0000803E0000803F0000803F0000D03F000000400000C03F0000803F0000003F0000E03F0000A03F0000A03F000000400000003F0000803F0000803E0000403F0000803F0000803E0000203F0000803F0000D03F"> : tensor<3x9xf32>, dense<"0x0000B03F"> : tensor<f32>, dense<"0x0000F03F0000C03F0000003F0000E03F0000203F0000203F0000F03F000000400000803F0000203F0000803E0000003E0000203F0000C03F0000603F0000203F0000903F0000D03F0000A03F0000803F0000F03F0000E03F0000003E0000003F0000C03E0000803E0000D03F"> : tensor<3x9xf32>],
  recorded.outputs = [dense<"0x00801FC0000014C0000090BE000092BF00003E3F0000663F0000F7BF000008C0000080BD000084BE00005C3F0000AF3F0000B03D000036C000001EBF0000263F000000BC0000EDBF0000FABF000050BF0000E7BF0000E6BF00007E3F000058BF0000003C0000B83E000099BF"> : tensor<3x9xf32>, dense<"0x0000EABF0000A0BF0000A03E0000BCBF00000CBF0000803C00001DC0000010C0000060BF000040BD0000283F0000143F0000B8BE0000E8BF0000A8BE000070BE00006CBF00009EBF0000BCBF000060BF00001DC0000002C00000A83E000010BF000050BE0000203E0000B6BF"> : tensor<3x9xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3x9xf32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<3x9xf32>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg4: tensor<3x9xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyKerasMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = true, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<3x9xf32>>>, tensor<!tf_type.resource<tensor<3x9xf32>>>, tensor<f32>, tensor<3x9xf32>, tensor<f32>) -> ()
    return
  }
}
