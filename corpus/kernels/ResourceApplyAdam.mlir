// ResourceApplyAdam/23
module attributes {
  recorded.inputs = [dense<"0x0E2E08BF6DAA15BF28D0C43E"> : tensor<3xf32>, dense<"0x04C2473E0396BABFB142953F"> : tensor<3xf32>, dense<"0xEC10493FD463E23FE0BDB83F"> : tensor<3xf32>, dense<"0x3451283E"> : tensor<f32>, dense<"0x79F232BF6E698BBF982781BE"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x90137FBED2932EBEE751D43E"> : tensor<3xf32>, dense<"0x1A5616BF004F91BF308599BD"> : tensor<3xf32>, dense<"0x91913F3F4412D93FC8AAA23F"> : tensor<3xf32>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<3xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<3xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg4: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg5: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyAdam"(%arg1, %arg2, %arg3, %cst, %cst_0, %arg4, %cst_1, %cst_2, %cst_3, %arg5) <{use_locking = true, use_nesterov = false}> : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<!tf_type.resource<tensor<3xf32>>>, tensor<!tf_type.resource<tensor<3xf32>>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<3xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyAdam/0
module attributes {
  recorded.inputs = [dense<"0x0000F0BF0000A0BF000000C0000040BF"> : tensor<4xf32>, dense<"0x000090BF0000B0BF000060BF000080BE"> : tensor<4xf32>, dense<"0x0000E03F0000A03F0000803E0000603F"> : tensor<4xf32>, dense<"0x0000523F"> : tensor<f32>, dense<"0x000090BF000000BF000060BF000000BE"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x46E8A8BFF3E610BF93F4A7BFD63F1ABF"> : tensor<4xf32>, dense<"0x000090BF0000A2BF000060BF000070BE"> : tensor<4xf32>, dense<"0x0080D03F0000803F0000C23E0000293F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg4: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg5: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_1 = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_2 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyAdam"(%arg1, %arg2, %arg3, %cst, %cst_0, %arg4, %cst_1, %cst_2, %cst_3, %arg5) <{use_locking = false, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<!tf_type.resource<tensor<4xf32>>>, tensor<!tf_type.resource<tensor<4xf32>>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyAdam/22
module attributes {
  recorded.inputs = [dense<"0x000000000000F83F0000000000000080000000000000C03F000000000000F2BF"> : tensor<1x4xf64>, dense<"0x000000000000E4BF000000000000F63F000000000000F0BF0000000000000080"> : tensor<1x4xf64>, dense<"0x000000000000F43F000000000000F63F0000000000000040000000000000E43F"> : tensor<1x4xf64>, dense<"0x000000000040E33F"> : tensor<f64>, dense<"0x000000000000E0BF000000000000FE3F0000000000000080000000000000D03F"> : tensor<1x4xf64>],
  recorded.outputs = [dense<"0x20ECC740A1520D40C5153FAFEF6614C0A775480283FBFD3F398C1108B60EFBBF"> : tensor<1x4xf64>, dense<"0x000000000000E3BF000000000000F83F000000000000E8BF000000000000B03F"> : tensor<1x4xf64>, dense<"0x000000000000F23F000000000048FA3F000000000000FC3F0000000000C0E13F"> : tensor<1x4xf64>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1x4xf64>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<1x4xf64>>> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<1x4xf64>>> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg4: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg5: tensor<1x4xf64> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f64>}> : () -> tensor<f64>
    %cst_0 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f64>}> : () -> tensor<f64>
    %cst_1 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %cst_2 = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f64>}> : () -> tensor<f64>
    %cst_3 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f64>}> : () -> tensor<f64>
    "tf.ResourceApplyAdam"(%arg1, %arg2, %arg3, %cst, %cst_0, %arg4, %cst_1, %cst_2, %cst_3, %arg5) <{use_locking = false, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<1x4xf64>>>, tensor<!tf_type.resource<tensor<1x4xf64>>>, tensor<!tf_type.resource<tensor<1x4xf64>>>, tensor<f64>, tensor<f64>, tensor<f64>, tensor<f64>, tensor<f64>, tensor<f64>, tensor<1x4xf64>) -> ()
    return
  }
}
// -----
// ResourceApplyAdam/15
module attributes {
  recorded.inputs = [dense<"0x0000803F0000F03F000000800000C0BF0000B03F0000403F0000D0BF0000D0BF"> : tensor<4xcomplex<f32>>, dense<"0x0000D0BF000020BF0000803E00000000000000400000C0BF0000D03F000090BF"> : tensor<4xcomplex<f32>>, dense<"0x0000903F0000203F0000C03E000000400000003E0000003F0000003F0000F03F"> : tensor<4xcomplex<f32>>, dense<"0x0000E03E00001A3F"> : tensor<complex<f32>>, dense<"0x000000000000903F000000800000F03F0000C03F000000000000B0BF0000F03F"> : tensor<4xcomplex<f32>>],
  recorded.outputs = [dense<"0x42C5CB3FA605003FAD2510BF0EE540C0801CD9BC98CEE0BE9CD83EBF9F2974BF"> : tensor<4xcomplex<f32>>, dense<"0x000050BF0000803E0000003E0000703F0000E03F000040BF0000003E0000C03E"> : tensor<4xcomplex<f32>>, dense<"0x008077BF0000A03D00E041C00000803E0000FE3F0000803D0000AEBF00E088C0"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xcomplex<f32>>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<4xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<4xcomplex<f32>>>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg4: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg5: tensor<4xcomplex<f32>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<(7.500000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    %cst_0 = "tf.Const"() <{value = dense<(5.000000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    %cst_1 = "tf.Const"() <{value = dense<(5.000000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    %cst_2 = "tf.Const"() <{value = dense<(1.250000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    %cst_3 = "tf.Const"() <{value = dense<(5.000000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    "tf.ResourceApplyAdam"(%arg1, %arg2, %arg3, %cst, %cst_0, %arg4, %cst_1, %cst_2, %cst_3, %arg5) <{use_locking = false, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<4xcomplex<f32>>>>, tensor<!tf_type.resource<tensor<4xcomplex<f32>>>>, tensor<!tf_type.resource<tensor<4xcomplex<f32>>>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<complex<f32>>, tensor<4xcomplex<f32>>) -> ()
    return
  }
}
