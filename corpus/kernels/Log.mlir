// Log/4
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000203F0000E03F0000403F000000400000803E"> : tensor<1x3xcomplex<f32>>],
  recorded.outputs = [dense<"0xF3682E3F7DBCA43E69D8243FFA4DCF3E236E333FD5ADFE3D"> : tensor<1x3xcomplex<f32>>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<1x3xcomplex<f32>> {
    %0 = "tf.Log"(%arg1) : (tensor<1x3xcomplex<f32>>) -> tensor<1x3xcomplex<f32>>
    return %0 : tensor<1x3xcomplex<f32>>
  }
}
// -----
// Log/16
module attributes {
  recorded.inputs = [dense<"0x0000803F0000003F0000003F0000003F0000803F0000003F0000003F0000003F0000003F0000003F0000803F0000803F0000003F0000003F0000003F0000803F0000003F0000803F"> : tensor<3x6xf32>],
  recorded.outputs = [dense<"0x00000000187231BF187231BF187231BF00000000187231BF187231BF187231BF187231BF187231BF0000000000000000187231BF187231BF187231BF00000000187231BF00000000"> : tensor<3x6xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x6xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<3x6xf32> {
    %0 = "tf.Log"(%arg1) : (tensor<3x6xf32>) -> tensor<3x6xf32>
    return %0 : tensor<3x6xf32>
  }
}
// -----
// Log/6
module attributes {
  recorded.inputs = [dense<"0x0000003F0000C03E"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x114B93BE51A4F0BE"> : tensor<2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %2 = "tf.Log"(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %3 : tensor<2xf32>
  }
}
// -----
// Log/14
module attributes {
  recorded.inputs = [dense<"0x0000E0400000C0C000004040000000C00000E04000006041"> : tensor<6x1xf32>],
  recorded.outputs = [dense<"0x7591FD3F0892EA3F2BDE963F1F994F3F7591FD3F4E082A40"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<6x1xf32> {
    %0 = "tf.Abs"(%arg1) : (tensor<6x1xf32>) -> tensor<6x1xf32>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f32>}> : () -> tensor<f32>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<6x1xf32>, tensor<f32>) -> tensor<6x1xf32>
    %2 = "tf.Log"(%1) : (tensor<6x1xf32>) -> tensor<6x1xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:y,x, mesh:|x=1,y=2|*CPU"}> : (tensor<6x1xf32>) -> tensor<6x1xf32>
    return %3 : tensor<6x1xf32>
  }
}
