// ConjugateTranspose/22
module attributes {
  recorded.inputs = [dense<"0x000000BE000000BF000000BE0000E0BF000080BF000080BE000000C0000090BF"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x000000BE000080BF000000BF000080BE000000BE000000C00000E0BF000090BF"> : tensor<4x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4x2xf32> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ConjugateTranspose"(%arg1, %cst) : (tensor<2x4xf32>, tensor<2xi32>) -> tensor<4x2xf32>
    return %0 : tensor<4x2xf32>
  }
}
// -----
// ConjugateTranspose/12
module attributes {
  recorded.inputs = [dense<"0x0000A040000050410000604100006041000010410000E0C000001041000000C000001041000020C10000004000000041"> : tensor<1x6xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000A040000050C100006041000060C1000010410000E0400000104100000040000010410000204100000040000000C1"> : tensor<6x1xcomplex<f32>>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6x1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ConjugateTranspose"(%arg1, %cst) : (tensor<1x6xcomplex<f32>>, tensor<2xi32>) -> tensor<6x1xcomplex<f32>>
    return %0 : tensor<6x1xcomplex<f32>>
  }
}
// -----
// ConjugateTranspose/16
module attributes {
  recorded.inputs = [dense<[[[-1, -9], [-2, -5], [6, 1], [1, -1]], [[-2, 8], [4, 8], [2, -2], [5, -1]], [[3, -6], [-7, -3], [-2, -6], [0, 4]], [[-5, 5], [5, -3], [6, 8], [-2, 5]]]> : tensor<4x4x2xi32>],
  recorded.outputs = [dense<[[[-1, -2, 3, -5], [-2, 4, -7, 5], [6, 2, -2, 6], [1, 5, 0, -2]], [[-9, 8, -6, 5], [-5, 8, -3, -3], [1, -2, -6, 8], [-1, -1, 4, 5]]]> : tensor<2x4x4xi32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x2xi32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> tensor<2x4x4xi32> {
    %cst = "tf.Const"() <{value = dense<[2, 1, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.ConjugateTranspose"(%arg1, %cst) : (tensor<4x4x2xi32>, tensor<3xi32>) -> tensor<2x4x4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=2|*TPU"}> : (tensor<2x4x4xi32>) -> tensor<2x4x4xi32>
    return %1 : tensor<2x4x4xi32>
  }
}
// -----
// ConjugateTranspose/21
module attributes {
  recorded.inputs = [dense<"0x000080BF000080BF000000BF000000BF000080BF000080BF00000080000080BF000080BF000000BF000000000000003F0000003F000000BF0000003F0000003F0000003F000080BF000000BF000000800000003F0000000000000000000000BF00000080000080BF000000000000803F0000003F0000003F0000000000000080000000BF0000803F00000000000000000000003F000000BF0000803F0000803F000080BF0000003F000000000000003F0000003F00000080000080BF000080BF"> : tensor<6x4xcomplex<f32>>],
  recorded.outputs = [dense<"0x000080BF0000803F000000BF0000003F000080BF0000803F000000800000803F000080BF0000003F00000000000000BF0000003F0000003F0000003F000000BF0000003F0000803F000000BF000000000000003F00000080000000000000003F000000800000803F00000000000080BF0000003F000000BF0000000000000000000000BF000080BF00000000000000800000003F0000003F0000803F000080BF000080BF000000BF00000000000000BF0000003F00000000000080BF0000803F"> : tensor<6x4xcomplex<f32>>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6x4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ConjugateTranspose"(%arg1, %cst) : (tensor<6x4xcomplex<f32>>, tensor<2xi32>) -> tensor<6x4xcomplex<f32>>
    return %0 : tensor<6x4xcomplex<f32>>
  }
}
