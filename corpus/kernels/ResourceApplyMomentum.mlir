// ResourceApplyMomentum/23
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<f32>, dense<"0x000000BF"> : tensor<f32>, dense<"0x0000C0BF"> : tensor<f32>, dense<"0x000060BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x00401FC0"> : tensor<f32>, dense<"0x000070BF"> : tensor<f32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg2: tensor<!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg4: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = false, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<f32>>>, tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
    return
  }
}
// -----
// ResourceApplyMomentum/8
module attributes {
  recorded.inputs = [dense<"0x008000BC003800B8003C0038"> : tensor<6xf16>, dense<"0x00800080000000BC00380038"> : tensor<6xf16>, dense<"0x0038"> : tensor<f16>, dense<"0x000000B800B800BC00BC0038"> : tensor<6xf16>],
  recorded.outputs = [dense<"0x008000BA003A002CE03D0033"> : tensor<6xf16>, dense<"0x000000B800B880BC80BB8038"> : tensor<6xf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<6xf16>>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<6xf16>>> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg4: tensor<6xf16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f16>}> : () -> tensor<f16>
    "tf.ResourceApplyMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = true, use_nesterov = false}> : (tensor<!tf_type.resource<tensor<6xf16>>>, tensor<!tf_type.resource<tensor<6xf16>>>, tensor<f16>, tensor<6xf16>, tensor<f16>) -> ()
    return
  }
}
// -----
// ResourceApplyMomentum/21
module attributes {
  recorded.inputs = [dense<"0x0000803F000000BE0000403F0000603F"> : tensor<4xf32>, dense<"0x0000F03F0000003F000090BF000020BF"> : tensor<4xf32>, dense<"0x000060BF"> : tensor<f32>, dense<"0x000000400000C0BF0000003F000000BE"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0032B140001010C00010513F00A0803E"> : tensor<4xf32>, dense<"0x00006940000088BF0000F8BE00002CBF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg4: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = true, use_nesterov = true}> : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<!tf_type.resource<tensor<4xf32>>>, tensor<f32>, tensor<4xf32>, tensor<f32>) -> ()
    return
  }
}
// -----
// ResourceApplyMomentum/6
module attributes {
  recorded.inputs = [dense<"0x00003041000080BF"> : tensor<1xcomplex<f32>>, dense<"0x00006041000000C1"> : tensor<1xcomplex<f32>>, dense<"0x000000C10000A040"> : tensor<complex<f32>>, dense<"0x000060410000803F"> : tensor<1xcomplex<f32>>],
  recorded.outputs = [dense<"0x00003643008023C3"> : tensor<1xcomplex<f32>>, dense<"0x0000C4410000A0C0"> : tensor<1xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1xcomplex<f32>>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<1xcomplex<f32>>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg4: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<(7.500000e-01,0.000000e+00)> : tensor<complex<f32>>}> : () -> tensor<complex<f32>>
    "tf.ResourceApplyMomentum"(%arg1, %arg2, %arg3, %arg4, %cst) <{use_locking = true, use_nesterov = false}> : (tensor<!tf_type.resource<tensor<1xcomplex<f32>>>>, tensor<!tf_type.resource<tensor<1xcomplex<f32>>>>, tensor<complex<f32>>, tensor<1xcomplex<f32>>, tensor<complex<f32>>) -> ()
    return
  }
}
