// Prod/19
module attributes {
  recorded.inputs = [dense<"0x0000F03F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0000F03F"> : tensor<f32>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=1,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Prod"(%arg1, %cst) <{keep_dims = false}> : (tensor<1xf32>, tensor<1xi32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Prod/7
module attributes {
  recorded.inputs = [dense<"0x0000C0BE000080BF0000803F0000903F0000C03E0000C0BF00000040000090BF000020BF000000BF0000003E0000E0BF"> : tensor<2x6xf32>],
  recorded.outputs = [dense<"0x000073BE00801D3E"> : tensor<2x1xf32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> (tensor<2x1xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=1,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Prod"(%arg1, %cst) <{keep_dims = true}> : (tensor<2x6xf32>, tensor<i32>) -> tensor<2x1xf32>
    return %0 : tensor<2x1xf32>
  }
}
// -----
// Prod/4
module attributes {
  recorded.inputs = [dense<"0xECBFE73FE03F8E3F573FB53FBEBFEE3F85BFFEBFD53F103F"> : tensor<1x1x1x3x4xbf16>],
  recorded.outputs = [dense<"0xCEC052C0F83F"> : tensor<1x1x3xbf16>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1x3x4xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,x, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<1x1x3xbf16> {
    %cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.Prod"(%arg1, %cst) <{keep_dims = false}> : (tensor<1x1x1x3x4xbf16>, tensor<2xi64>) -> tensor<1x1x3xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1,y=4|*CPU"}> : (tensor<1x1x3xbf16>) -> tensor<1x1x3xbf16>
    return %1 : tensor<1x1x3xbf16>
  }
}
// -----
// Prod/23
module attributes {
  recorded.inputs = [dense<[[[[-9], [-8]], [[-6], [-6]], [[-10], [-1]], [[-3], [-4]]], [[[-4], [-7]], [[-5], [-5]], [[-3], [-5]], [[-6], [-3]]]]> : tensor<2x4x2x1xi8>],
  recorded.outputs = [dense<[[36, 56], [30, 30], [30, 5], [18, 12]]> : tensor<4x2xi8>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x2x1xi8> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<4x2xi8> {
    %cst = "tf.Const"() <{value = dense<[-4, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Prod"(%arg1, %cst) <{keep_dims = false}> : (tensor<2x4x2x1xi8>, tensor<2xi32>) -> tensor<4x2xi8>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=2,y=2,z=3|*CPU"}> : (tensor<4x2xi8>) -> tensor<4x2xi8>
    return %1 : tensor<4x2xi8>
  }
}
