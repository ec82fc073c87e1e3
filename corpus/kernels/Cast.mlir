// Cast/19
module attributes {
  recorded.inputs = [dense<"0x000000BF"> : tensor<1xf32>],
  recorded.outputs = [dense<[0]> : tensor<1xi32>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> (tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=1|*CPU"}) {
    %0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<1xf32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
// -----
// Cast/18
module attributes {
  recorded.inputs = [dense<[7, 9, 4, 5, 3, 6]> : tensor<6xui16>],
  recorded.outputs = [dense<"0x0000E04000000000000010410000000000008040000000000000A0400000000000004040000000000000C04000000000"> : tensor<6xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xui16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> tensor<6xcomplex<f32>> {
    %0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<6xui16>) -> tensor<6xcomplex<f32>>
    return %0 : tensor<6xcomplex<f32>>
  }
}
// -----
// Cast/7
module attributes {
  recorded.inputs = [dense<[[-4, -3, 0, 1], [1, 6, -6, 9], [-1, -9, -2, -7], [9, 8, 6, 3]]> : tensor<4x4xi32>],
  recorded.outputs = [dense<[[-4, -3, 0, 1], [1, 6, -6, 9], [-1, -9, -2, -7], [9, 8, 6, 3]]> : tensor<4x4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xi32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<4x4xi32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) {
    %0 = "tf.Cast"(%arg1) <{Truncate = true}> : (tensor<4x4xi32>) -> tensor<4x4xi32>
    return %0 : tensor<4x4xi32>
  }
}
// -----
// Cast/5
module attributes {
  recorded.inputs = [dense<[1, 0, 1, 1]> : tensor<4xi8>],
  recorded.outputs = [dense<"0x0000803F0000000000000000000000000000803F000000000000803F00000000"> : tensor<4xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi8> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4xcomplex<f32>> {
    %0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<4xi8>) -> tensor<4xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}> : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
    return %1 : tensor<4xcomplex<f32>>
  }
}
