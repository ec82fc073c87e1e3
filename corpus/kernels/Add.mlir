// Add/20
module attributes {
  recorded.inputs = [dense<"0x000080BF"> : tensor<f32>, dense<"0x00000080"> : tensor<f32>],
  recorded.outputs = [dense<"0x000080BF"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.Add"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Add/22
module attributes {
  recorded.inputs = [dense<"0x000000C0"> : tensor<1xf32>, dense<"0x000080BE"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x000010C0"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=3,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*TPU", tf._mesh = "|x=2,y=3,z=2|*TPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*TPU", tf._mesh = "|x=2,y=3,z=2|*TPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=3,z=2|*TPU"}) {
    %0 = "tf.Add"(%arg1, %arg2) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Add/11
module attributes {
  recorded.inputs = [dense<"0x0000C0400000A0400000A0C0000040C0"> : tensor<4xf32>, dense<"0x00008040"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000204100001041000080BF0000803F"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:z, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.Add"(%arg1, %arg2) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=3,z=2|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// Add/0
module attributes {
  recorded.inputs = [dense<"0x000000000000E8BF000000000000FCBF000000000000D0BF000000000000ECBF000000000000D0BF000000000000F2BF000000000000F8BF000000000000C0BF"> : tensor<4xcomplex<f64>>, dense<"0x000000000000E4BF000000000000F2BF000000000000E8BF000000000000F6BF000000000000F0BF000000000000D8BF000000000000F4BF000000000000D8BF"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000F6BF00000000000007C0000000000000F0BF00000000000002C0000000000000F4BF000000000000F8BF00000000000006C0000000000000E0BF"> : tensor<4xcomplex<f64>>],
  tf._default_mesh = "|x=3,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}, %arg2: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:y, mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}) -> tensor<4xcomplex<f64>> {
    %0 = "tf.Add"(%arg1, %arg2) : (tensor<4xcomplex<f64>>, tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %0 : tensor<4xcomplex<f64>>
  }
}
