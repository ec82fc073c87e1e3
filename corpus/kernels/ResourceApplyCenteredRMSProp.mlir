// ResourceApplyCenteredRMSProp/4
module attributes {
  recorded.inputs = [dense<"0x000040BF0000C0BF"> : tensor<2xf32>, dense<"0x0000C4BE000060BF"> : tensor<2xf32>, dense<"0x0000384000004840"> : tensor<2xf32>, dense<"0x000000BF000090BF"> : tensor<2xf32>, dense<"0x0000283F"> : tensor<f32>, dense<"0x0000C0BF000080BE"> : tensor<2xf32>],
  recorded.outputs = [dense<"0xEEA2443F724032BF"> : tensor<2xf32>, dense<"0x0020AEBF0000A8BE"> : tensor<2xf32>, dense<"0x000015400000E43E"> : tensor<2xf32>, dense<"0x7751C2BF8EBF4DBF"> : tensor<2xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg4: tensor<!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg5: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg6: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyCenteredRMSProp"(%arg1, %arg2, %arg3, %arg4, %arg5, %cst, %cst_0, %cst_1, %arg6) <{use_locking = false}> : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<!tf_type.resource<tensor<2xf32>>>, tensor<!tf_type.resource<tensor<2xf32>>>, tensor<!tf_type.resource<tensor<2xf32>>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<2xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyCenteredRMSProp/14
module attributes {
  recorded.inputs = [dense<"0x0000B03F0000803F0000903F0000F03F0000A03F0000203F"> : tensor<6xf32>, dense<"0x0000E03D0000283E0000E03D0000603F00001A3F0000603F"> : tensor<6xf32>, dense<"0x000048400000404000002040000050400000284000005040"> : tensor<6xf32>, dense<"0x0000803F0000803F0000603F0000003E0000C03F0000003E"> : tensor<6xf32>, dense<"0x0000C43E"> : tensor<f32>, dense<"0x0000003F0000C03E00000040000000400000003F0000403F"> : tensor<6xf32>],
  recorded.outputs = [dense<"0xF2FF8F3FBE7C473F9EA8103F4880AD3F684D6C3F22F4CF3E"> : tensor<6xf32>, dense<"0x00009C3E00008A3E0000873F0000B83F00000D3F0000503F"> : tensor<6xf32>, dense<"0x0000D83F0000C93F00005040000068400000B83F0000F43F"> : tensor<6xf32>, dense<"0x3600803E070D623E62570F3F70FF043F3165A73EBC17603E"> : tensor<6xf32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<6xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<6xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<6xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg4: tensor<!tf_type.resource<tensor<6xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg5: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg6: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyCenteredRMSProp"(%arg1, %arg2, %arg3, %arg4, %arg5, %cst, %cst_0, %cst_1, %arg6) <{use_locking = true}> : (tensor<!tf_type.resource<tensor<6xf32>>>, tensor<!tf_type.resource<tensor<6xf32>>>, tensor<!tf_type.resource<tensor<6xf32>>>, tensor<!tf_type.resource<tensor<6xf32>>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<6xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyCenteredRMSProp/18
module attributes {
  recorded.inputs = [dense<"0x0000B0BF000060BF0000C0BF0000C0BF000040BF000000BE"> : tensor<3xcomplex<f32>>, dense<"0x0000A8BE0000A8BE000060BD000060BD000060BF000052BF"> : tensor<3xcomplex<f32>>, dense<"0x00002040000038400000B03F0000B03F0000D03F00002840"> : tensor<3xcomplex<f32>>, dense<"0x0000A0BF000090BF0000C0BE0000C0BE000080BF0000F0BF"> : tensor<3xcomplex<f32>>, dense<"0x0000283E0000283E"> : tensor<complex<f32>>, dense<"0x0000D0BF000080BE0000B0BF0000E0BF000080BE0000C0BF"> : tensor<3xcomplex<f32>>],
  recorded.outputs = [dense<"0xC43987BF43C81CBF8ED4ACBF9DC591BFC0C13ABFC02DAB3E"> : tensor<3xcomplex<f32>>, dense<"0x000027BF00009EBE0000C5BE0000F5BE000038BF00807DBF"> : tensor<3xcomplex<f32>>, dense<"0x004021400000174000003D3F00000F4000002C3F00000A40"> : tensor<3xcomplex<f32>>, dense<"0xEF18A3BE7A6F86BE925B19BE8DE9B8BE04C8A7BCC02DEBBE"> : tensor<3xcomplex<f32>>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<3xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<3xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg4: tensor<!tf_type.resource<tensor<3xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg5: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}, %arg6: tensor<3xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<(7.500000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    %cst_0 = "tf.Const"() <{value = dense<(1.250000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    %cst_1 = "tf.Const"() <{value = dense<(7.500000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    "tf.ResourceApplyCenteredRMSProp"(%arg1, %arg2, %arg3, %arg4, %arg5, %cst, %cst_0, %cst_1, %arg6) <{use_locking = true}> : (tensor<!tf_type.resource<tensor<3xcomplex<f32>>>>, tensor<!tf_type.resource<tensor<3xcomplex<f32>>>>, tensor<!tf_type.resource<tensor<3xcomplex<f32>>>>, tensor<!tf_type.resource<tensor<3xcomplex<f32>>>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<3xcomplex<f32>>) -> ()
    return
  }
}
// -----
// ResourceApplyCenteredRMSProp/9
module attributes {
  recorded.inputs = [dense<"0x0000B0BF0000C03E0000A03F000000400000F03F000000400000C0BE0000B0BF0000003F0000A0BF0000C03E0000D03F0000203F000060BF0000E03F0000003E"> : tensor<1x4x4xf32>, dense<"0x00000CBF00000CBF000036BF0000E03E0000523F000052BF00000C3F0000C4BE0000E0BE0000E03E000036BF0000283E0000E0BD000028BF0000363F00000C3F"> : tensor<1x4x4xf32>, dense<"0x00004840000000400000B03F0000C03F0000184000003040000038400000384000002840000048400000C03F0000F03F0000E03F000010400000284000005040"> : tensor<1x4x4xf32>, dense<"0x0000603F0000D03F0000004000000040000080BF0000603F000090BF0000903F0000003E000060BF0000A03F0000E03F0000A0BF0000E0BF00000040000020BF"> : tensor<1x4x4xf32>, dense<"0x0000523F"> : tensor<f32>, dense<"0x0000F0BF0000003F0000E03F0000E0BF0000603F000000C0000080BE000080BE0000C03F000060BF000000BE000060BF000000BE0000203F000060BF00000040"> : tensor<1x4x4xf32>],
  recorded.outputs = [dense<"0xE26091BF884C91BF6C7C99BF1424B73F628A054055F41A40CADE183FBEC705C06EFB99BE484739BEC222F2BEF4254F3FEAC5D13F6097B73DAED0323F5663ACBE"> : tensor<1x4x4xf32>, dense<"0x000061BF000092BE0000C4BD0000E0BD0080553F00C08EBF0000B23E0000B3BE0000403D0000E03D008010BF0000C4BD0000E8BD0000ACBE0000A13E0000693F"> : tensor<1x4x4xf32>, dense<"0x00404E400000C83F0000E63F0000F23F0080FC3F0000444000000B4000000B4000002240004022400080903F0080CC3F0080A83F0080E43F00400A4000005C40"> : tensor<1x4x4xf32>, dense<"0xF4F874BE884CC13F36BE1C40D8B7113F24A658BEA8A2D7BECADE78BFF71E373FB7FD4C3F17D788BF6111593F0CDA503FEAC581BFECF276BFA997863F5663EC3E"> : tensor<1x4x4xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1x4x4xf32>>> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<1x4x4xf32>>> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<1x4x4xf32>>> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg4: tensor<!tf_type.resource<tensor<1x4x4xf32>>> {tf._layout = "sharding_specs:unsharded,y,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg5: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg6: tensor<1x4x4xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyCenteredRMSProp"(%arg1, %arg2, %arg3, %arg4, %arg5, %cst, %cst_0, %cst_1, %arg6) <{use_locking = true}> : (tensor<!tf_type.resource<tensor<1x4x4xf32>>>, tensor<!tf_type.resource<tensor<1x4x4xf32>>>, tensor<!tf_type.resource<tensor<1x4x4xf32>>>, tensor<!tf_type.resource<tensor<1x4x4xf32>>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<1x4x4xf32>) -> ()
    return
  }
}
