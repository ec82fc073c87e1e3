// ResourceApplyAdagradV2/21
module attributes {
  recorded.inputs = [dense<"0x0000E0C0000030C10000504100002041"> : tensor<2x2xf32>, dense<"0x0000803E0000B03F0000C03E0000E03F"> : tensor<2x2xf32>, dense<"0x000080BF000030C1000040410000E0C0"> : tensor<2x2xf32>],
  recorded.outputs = [dense<"0x5983ACC02B8910C1E25E3041B7E63E41"> : tensor<2x2xf32>, dense<"0x0000A03F00C0F4420060104300004B42"> : tensor<2x2xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x2xf32>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<2x2xf32>>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg3: tensor<2x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    "tf.ResourceApplyAdagradV2"(%arg1, %arg2, %cst, %cst_0, %arg3) <{update_slots = true, use_locking = true}> : (tensor<!tf_type.resource<tensor<2x2xf32>>>, tensor<!tf_type.resource<tensor<2x2xf32>>>, tensor<f32>, tensor<f32>, tensor<2x2xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyAdagradV2/4
module attributes {
  recorded.inputs = [dense<"0xE03F903FD03FD03F90BFB03F803EB03F"> : tensor<4x2x1xbf16>, dense<"0x803EA03FD03FF03FC03FB03FC03F603F"> : tensor<4x2x1xbf16>, dense<"0xFC3E"> : tensor<bf16>, dense<"0x00BE90BF40BFF03F20BF80BF203F60BF"> : tensor<4x2x1xbf16>],
  recorded.outputs = [dense<"0xE83FB23FE83FA63F76BFCF3FAE3DCF3F"> : tensor<4x2x1xbf16>, dense<"0x883E21400C40AC40F23F1840F23FD23F"> : tensor<4x2x1xbf16>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x2x1xbf16>>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}, %arg2: tensor<!tf_type.resource<tensor<4x2x1xbf16>>> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}, %arg3: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}, %arg4: tensor<4x2x1xbf16> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<5.000000e-01> : tensor<bf16>}> : () -> tensor<bf16>
    "tf.ResourceApplyAdagradV2"(%arg1, %arg2, %arg3, %cst, %arg4) <{update_slots = true, use_locking = false}> : (tensor<!tf_type.resource<tensor<4x2x1xbf16>>>, tensor<!tf_type.resource<tensor<4x2x1xbf16>>>, tensor<bf16>, tensor<bf16>, tensor<4x2x1xbf16>) -> ()
    return
  }
}
// -----
// ResourceApplyAdagradV2/16
module attributes {
  recorded.inputs = [dense<"0x00000080000080BF000000800000003F0000803F000080BF000080BF0000008000000080"> : tensor<9xf32>, dense<"0x0000803F0000003F0000003F0000003F0000803F0000803F0000803F0000803F0000803F"> : tensor<9xf32>, dense<"0x0000E03E"> : tensor<f32>],
  recorded.outputs = [dense<"0x721C473F000080BF00000080D6F204400000803F000080BFC7711CBF721C473F555595BF"> : tensor<9xf32>, dense<"0x0000803F0000003F0000003F0000003F0000803F0000803F0000803F0000803F0000803F"> : tensor<9xf32>],
  tf._default_mesh = "|x=3,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<9xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}, %arg2: tensor<!tf_type.resource<tensor<9xf32>>> {tf._layout = "sharding_specs:x, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<1.250000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<[-2.000000e+00, 0.000000e+00, 0.000000e+00, -3.000000e+00, 0.000000e+00, 0.000000e+00, -1.000000e+00, -2.000000e+00, 3.000000e+00]> : tensor<9xf32>}> : () -> tensor<9xf32>
    "tf.ResourceApplyAdagradV2"(%arg1, %arg2, %arg3, %cst, %cst_0) <{update_slots = false, use_locking = true}> : (tensor<!tf_type.resource<tensor<9xf32>>>, tensor<!tf_type.resource<tensor<9xf32>>>, tensor<f32>, tensor<f32>, tensor<9xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyAdagradV2/3
module attributes {
  recorded.inputs = [dense<"0x90BF80BFB0BF60BFA0BF00BE00C040BFB0BF00C040BF00C0B0BF90BF40BF40BF"> : tensor<4x4xbf16>, dense<"0x003F003E903F803EF03FD03F0040B03F403F003E603FE03FF03FB03F903FB03F"> : tensor<4x4xbf16>, dense<"0xC43E"> : tensor<bf16>],
  recorded.outputs = [dense<"0xB5BF99BFD4BF91BF8DBFE23D0FC069BFD5BFE7BF85BF13C092BFB7BF84BF02BF"> : tensor<4x4xbf16>, dense<"0x1841903F224188403840B440C04018401C41903F1E418E41BC408B412241AC40"> : tensor<4x4xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x4xbf16>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<4x4xbf16>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<8.750000e-01> : tensor<bf16>}> : () -> tensor<bf16>
    %cst_0 = "tf.Const"() <{value = dense<[[3.000000e+00, 1.000000e+00, 3.000000e+00, 2.000000e+00], [-1.000000e+00, -2.000000e+00, 2.000000e+00, 1.000000e+00], [3.000000e+00, -1.000000e+00, 3.000000e+00, 4.000000e+00], [-2.000000e+00, 4.000000e+00, 3.000000e+00, -2.000000e+00]]> : tensor<4x4xbf16>}> : () -> tensor<4x4xbf16>
    "tf.ResourceApplyAdagradV2"(%arg1, %arg2, %arg3, %cst, %cst_0) <{update_slots = true, use_locking = false}> : (tensor<!tf_type.resource<tensor<4x4xbf16>>>, tensor<!tf_type.resource<tensor<4x4xbf16>>>, tensor<bf16>, tensor<bf16>, tensor<4x4xbf16>) -> ()
    return
  }
}
