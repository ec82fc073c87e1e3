// Mean/18
module attributes {
  recorded.inputs = [dense<[[4, 1], [7, 8]]> : tensor<2x2xui16>],
  recorded.outputs = [dense<[5, 4]> : tensor<2xui16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xui16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<2xui16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.Mean"(%arg1, %cst) <{keep_dims = false}> : (tensor<2x2xui16>, tensor<1xi64>) -> tensor<2xui16>
    return %0 : tensor<2xui16>
  }
}
// -----
// Mean/7
module attributes {
  recorded.inputs = [dense<"0x0000903F0000003E0000403F0000603F"> : tensor<1x2x2xf32>],
  recorded.outputs = [dense<"0x0000383F"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2xf32> {tf._layout = "sharding_specs:unsharded,y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1xf32> {
    %cst = "tf.Const"() <{value = dense<[2, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Mean"(%arg1, %cst) <{keep_dims = false}> : (tensor<1x2x2xf32>, tensor<2xi32>) -> tensor<1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// Mean/9
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000E0BF000000BF0000D0BF0000003F000020BF0000C03E0000F0BF000080BE000080BE0000E0BF0000C03F0000003F0000B0BF0000C0BF000080BE"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x0000E4BE"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1x1xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Mean"(%arg1, %cst) <{keep_dims = true}> : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
// -----
// Mean/2
module attributes {
  recorded.inputs = [dense<"0x0000B03F0000803E0000803E0000203F0000D03F000020BF0000003F0000A03F000000BF0000B03F0000403F0000C03F000000BF000020BF0000C0BE000000BE0000003F0000A0BF0000C0BE0000B0BF0000D03F0000803F000020BF0000403F0000A0BF000080BE000020BF0000803F000000C00000903F0000003F000000BE0000C0BF0000A0BF000060BF0000C0BF0000A0BF0000F03F0000C0BF0000903F0000203F0000D0BF0000C03E0000C0BF000000400000C03F000080BE0000803F000000400000003F0000A03F0000403F0000C03F000020BF0000803E0000C03F0000803F0000603F0000E03F000060BF0000C0BE000000BF000090BF000000BE0000803F0000D0BF0000603F000080BE0000003E0000C0BE0000C03E0000F0BF0000003F0000E0BF000020BF0000A0BF0000603F0000E0BF0000C0BF0000B03F0000403F"> : tensor<9x9xf32>],
  recorded.outputs = [dense<"0xA1BD843D"> : tensor<f32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x9xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Mean"(%arg1, %cst) <{keep_dims = false}> : (tensor<9x9xf32>, tensor<2xi32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
