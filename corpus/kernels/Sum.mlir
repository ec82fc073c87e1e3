// Sum/22
module attributes {
  recorded.inputs = [dense<"0x0000B0BF000080BF000090BF0000A0BF000000BF0000E0BF"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x0000E0C0"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Sum"(%arg1, %cst) <{keep_dims = false}> : (tensor<6xf32>, tensor<1xi32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Sum/18
module attributes {
  recorded.inputs = [dense<[4, 10, 8, 3]> : tensor<4xui64>],
  recorded.outputs = [dense<[25]> : tensor<1xui64>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xui64> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> (tensor<1xui64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Sum"(%arg1, %cst) <{keep_dims = true}> : (tensor<4xui64>, tensor<1xi32>) -> tensor<1xui64>
    return %0 : tensor<1xui64>
  }
}
// -----
// Sum/2
module attributes {
  recorded.inputs = [dense<"0x0000A0BF0000803E0000D03F0000803F0000E03F0000A0BF0000203F0000B0BF000000C00000C03E0000403F0000903F0000403F0000003F000000000000C03E"> : tensor<4x2x2xf32>],
  recorded.outputs = [dense<"0x000060BF00008440"> : tensor<1x2x1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2x2xf32> {tf._layout = "sharding_specs:y,x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<1x2x1xf32> {
    %cst = "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Sum"(%arg1, %cst) <{keep_dims = true}> : (tensor<4x2x2xf32>, tensor<2xi32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
}
// -----
// Sum/14
module attributes {
  recorded.inputs = [dense<"0x0000803F000000800000803F0000803F000000BF000080BF0000003F000080BF0000003F0000803F000000000000003F000000000000003F000080BF00000080"> : tensor<4x4xf32>, dense<[0, -1]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x00002040"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<[-1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %1 = "tf.Sum"(%arg1, %0) <{keep_dims = false}> : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
