// Unpack/15
module attributes {
  recorded.inputs = [dense<"0xBD01E1BF680B833F4A491B3F6D04B63F"> : tensor<2x2xf32>],
  recorded.outputs = [dense<"0xBD01E1BF4A491B3F"> : tensor<2xf32>, dense<"0x680B833F6D04B63F"> : tensor<2xf32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> (tensor<2xf32>, tensor<2xf32>) {
    %0:2 = "tf.Unpack"(%arg1) <{axis = 1 : i64}> : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
    return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
  }
}
// -----
// Unpack/2
module attributes {
  recorded.inputs = [dense<"0x0000B03F0000C03F0000003F0000903F0000203F0000C03E0000403F0000803E0000C03E0000E03F0000803E0000003E0000C03E0000803F0000D03F0000A03F"> : tensor<1x4x2xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000B03F0000C03F0000003F0000903F0000203F0000C03E0000403F0000803E0000C03E0000E03F0000803E0000003E0000C03E0000803F0000D03F0000A03F"> : tensor<4x2xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x2xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x,z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<4x2xcomplex<f32>> {
    %0 = "tf.Unpack"(%arg1) <{axis = 0 : i64}> : (tensor<1x4x2xcomplex<f32>>) -> tensor<4x2xcomplex<f32>>
    return %0 : tensor<4x2xcomplex<f32>>
  }
}
// -----
// Unpack/6
module attributes {
  recorded.inputs = [dense<[[6, 7, 5, 9], [5, 10, 4, 3], [1, 5, 4, 6], [4, 4, 10, 2]]> : tensor<4x4xui16>],
  recorded.outputs = [dense<[6, 5, 1, 4]> : tensor<4xui16>, dense<[7, 10, 5, 4]> : tensor<4xui16>, dense<[5, 4, 4, 10]> : tensor<4xui16>, dense<[9, 3, 6, 2]> : tensor<4xui16>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xui16> {tf._layout = "sharding_specs:x,y, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) -> (tensor<4xui16>, tensor<4xui16>, tensor<4xui16>, tensor<4xui16>) {
    %0:4 = "tf.Unpack"(%arg1) <{axis = -1 : i64}> : (tensor<4x4xui16>) -> (tensor<4xui16>, tensor<4xui16>, tensor<4xui16>, tensor<4xui16>)
    %1 = "tf.Relayout"(%0#2) <{layout = "sharding_specs:z, mesh:|x=4,y=4,z=1|*CPU"}> : (tensor<4xui16>) -> tensor<4xui16>
    return %0#0, %0#1, %1, %0#3 : tensor<4xui16>, tensor<4xui16>, tensor<4xui16>, tensor<4xui16>
  }
}
// -----
// Unpack/23
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000203F0000E03F0000803F"> : tensor<1x4xf32>],
  recorded.outputs = [dense<"0x0000F03F"> : tensor<1xf32>, dense<"0x0000203F"> : tensor<1xf32>, dense<"0x0000E03F"> : tensor<1xf32>, dense<"0x0000803F"> : tensor<1xf32>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) {
    %0:4 = "tf.Unpack"(%arg1) <{axis = 1 : i64}> : (tensor<1x4xf32>) -> (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>)
    %1 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*TPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    %2 = "tf.Relayout"(%0#2) <{layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*TPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    %3 = "tf.Relayout"(%0#3) <{layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*TPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %0#0, %1, %2, %3 : tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
  }
}
