// Sub/23
module attributes {
  recorded.inputs = [dense<"0x0000003E"> : tensor<f32>, dense<"0x000090BF"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000A0BF"> : tensor<f32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> tensor<f32> {
    %0 = "tf.Sub"(%arg2, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=3|*TPU"}> : (tensor<f32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// Sub/8
module attributes {
  recorded.inputs = [dense<"0x0000604100007041"> : tensor<complex<f32>>, dense<"0x000040400000803F"> : tensor<complex<f32>>],
  recorded.outputs = [dense<"0x0000304100006041"> : tensor<complex<f32>>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<complex<f32>> {tf._default_layout = "sharding_specs: mesh:|x=2,y=4|*CPU"}) {
    %0 = "tf.Sub"(%arg1, %arg2) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
    return %0 : tensor<complex<f32>>
  }
}
// -----
// Sub/4
module attributes {
  recorded.inputs = [dense<[[[9, 1]], [[4, 4]], [[6, 9]], [[7, 4]], [[4, 8]], [[10, 1]], [[3, 1]]]> : tensor<7x1x2xui16>, dense<[[[8]], [[5]], [[2]], [[2]], [[3]], [[6]], [[3]]]> : tensor<7x1x1xui16>],
  recorded.outputs = [dense<[[[1, 65529]], [[65535, 65535]], [[4, 7]], [[5, 2]], [[1, 5]], [[4, 65531]], [[0, 65534]]]> : tensor<7x1x2xui16>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x1x2xui16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<7x1x1xui16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<7x1x2xui16> {tf._default_layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=4|*CPU"}) {
    %0 = "tf.Sub"(%arg1, %arg2) : (tensor<7x1x2xui16>, tensor<7x1x1xui16>) -> tensor<7x1x2xui16>
    return %0 : tensor<7x1x2xui16>
  }
}
// -----
// Sub/3
module attributes {
  recorded.inputs = [dense<"0x0000003F000080BF000080BF00000080000080BF0000003F0000803F0000003F000000000000803F0000003F00000000000000BF00000080000000BF000000000000803F0000803F000080BF000000BF0000803F000000BF0000803F000080BF"> : tensor<1x3x2x2xcomplex<f32>>, dense<"0x000000000000803F"> : tensor<1xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000003F000000C0000080BF000080BF000080BF000000BF0000803F000000BF00000000000000000000003F000080BF000000BF000080BF000000BF000080BF0000803F00000000000080BF0000C0BF0000803F0000C0BF0000803F000000C0"> : tensor<1x3x2x2xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=1,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x3x2x2xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,z, mesh:|x=2,y=1,z=1|*CPU", tf._mesh = "|x=2,y=1,z=1|*CPU"}, %arg2: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:z, mesh:|x=2,y=1,z=1|*CPU", tf._mesh = "|x=2,y=1,z=1|*CPU"}) -> tensor<1x3x2x2xcomplex<f32>> {
    %0 = "tf.Sub"(%arg1, %arg2) : (tensor<1x3x2x2xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1x3x2x2xcomplex<f32>>
    return %0 : tensor<1x3x2x2xcomplex<f32>>
  }
}
