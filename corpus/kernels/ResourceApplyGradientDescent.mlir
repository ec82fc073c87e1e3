// ResourceApplyGradientDescent/11
module attributes {
  recorded.inputs = [dense<"0x0000D03F"> : tensor<f32>, dense<"0x0000403F"> : tensor<f32>, dense<"0x00000040"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000003E"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<f32>>> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg3: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) {
    "tf.ResourceApplyGradientDescent"(%arg1, %arg2, %arg3) <{use_locking = false}> : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>, tensor<f32>) -> ()
    return
  }
}
// -----
// ResourceApplyGradientDescent/14
module attributes {
  recorded.inputs = [dense<"0x0000803F003F"> : tensor<3xbf16>, dense<"0x003F"> : tensor<bf16>, dense<"0x80BF80BF80BF"> : tensor<3xbf16>],
  recorded.outputs = [dense<"0x003FC03F803F"> : tensor<3xbf16>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3xbf16>>> {tf._layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg3: tensor<3xbf16> {tf._layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) {
    "tf.ResourceApplyGradientDescent"(%arg1, %arg2, %arg3) <{use_locking = false}> : (tensor<!tf_type.resource<tensor<3xbf16>>>, tensor<bf16>, tensor<3xbf16>) -> ()
    return
  }
}
// -----
// ResourceApplyGradientDescent/6
module attributes {
  recorded.inputs = [dense<"0x0000D0BF000060BF0000403F0000C0BE"> : tensor<4xf32>, dense<"0x00000040"> : tensor<f32>, dense<"0x000060BF000000BF000020BF0000A03F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000003E0000003E00000040000038C0"> : tensor<4xf32>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xf32>>> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}, %arg3: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) {
    "tf.ResourceApplyGradientDescent"(%arg1, %arg2, %arg3) <{use_locking = false}> : (tensor<!tf_type.resource<tensor<4xf32>>>, tensor<f32>, tensor<4xf32>) -> ()
    return
  }
}
// -----
// ResourceApplyGradientDescent/0
module attributes {
  recorded.inputs = [dense<"0x000000BF0000803F000000800000803F000080BF0000803F"> : tensor<6x1xf32>, dense<"0x000000BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x000000C00000003F0000C0BF0000003F000000C00000803F"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<6x1xf32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[[-3.000000e+00], [-1.000000e+00], [-3.000000e+00], [-1.000000e+00], [-2.000000e+00], [0.000000e+00]]> : tensor<6x1xf32>}> : () -> tensor<6x1xf32>
    "tf.ResourceApplyGradientDescent"(%arg1, %arg2, %cst) <{use_locking = false}> : (tensor<!tf_type.resource<tensor<6x1xf32>>>, tensor<f32>, tensor<6x1xf32>) -> ()
    return
  }
}
