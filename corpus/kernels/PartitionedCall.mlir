// PartitionedCall/3
module attributes {
  recorded.inputs = [dense<[[-2, 52, 20, 7, -58, -34, 5, -28, -57]]> : tensor<1x9xi8>],
  recorded.outputs = [dense<[[-2, 52, 20, 7, -58, -34, 5, -28, -57]]> : tensor<1x9xi8>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xi8> {tf._layout = "sharding_specs:y,x, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> (tensor<1x9xi8> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=1|*CPU"}) {
    %0 = "tf.PartitionedCall"(%arg1) <{f = @body1}> : (tensor<1x9xi8>) -> tensor<1x9xi8>
    return %0 : tensor<1x9xi8>
  }
  func.func private @body1(%arg0: tensor<1x9xi8>) -> tensor<1x9xi8> {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Transpose"(%arg0, %cst) : (tensor<1x9xi8>, tensor<2xi32>) -> tensor<1x9xi8>
    return %0 : tensor<1x9xi8>
  }
}
// -----
// PartitionedCall/4
module attributes {
  recorded.inputs = [dense<true> : tensor<i1>, dense<[[true, false], [false, false], [true, true], [true, true]]> : tensor<4x2xi1>, dense<[[6, -8, -4, -7], [-6, 9, -2, -9], [3, 9, 3, -2], [9, 0, -4, -2]]> : tensor<4x4xi16>],
  recorded.outputs = [dense<true> : tensor<i1>, dense<[[true, false], [false, false], [true, true], [true, true]]> : tensor<4x2xi1>, dense<[[6, -8, -4, -7], [-6, 9, -2, -9], [3, 9, 3, -2], [9, 0, -4, -2]]> : tensor<4x4xi16>],
  tf._default_mesh = "|x=4,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=4,y=2,z=2|*TPU", tf._mesh = "|x=4,y=2,z=2|*TPU"}, %arg2: tensor<4x2xi1> {tf._layout = "sharding_specs:x,z, mesh:|x=4,y=2,z=2|*TPU", tf._mesh = "|x=4,y=2,z=2|*TPU"}, %arg3: tensor<!tf_type.resource<tensor<4x4xi16>>> {tf._layout = "sharding_specs:y,x, mesh:|x=4,y=2,z=2|*TPU", tf._mesh = "|x=4,y=2,z=2|*TPU"}) -> (tensor<i1>, tensor<4x2xi1>) {
    %0:2 = "tf.PartitionedCall"(%arg3, %arg1, %arg2) <{f = @body1}> : (tensor<!tf_type.resource<tensor<4x4xi16>>>, tensor<i1>, tensor<4x2xi1>) -> (tensor<i1>, tensor<4x2xi1>)
    %1 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:y,z, mesh:|x=4,y=2,z=2|*TPU"}> : (tensor<4x2xi1>) -> tensor<4x2xi1>
    return %0#0, %1 : tensor<i1>, tensor<4x2xi1>
  }
  func.func private @body1(%arg0: tensor<!tf_type.resource<tensor<4x4xi16>>>, %arg1: tensor<i1>, %arg2: tensor<4x2xi1>) -> (tensor<i1>, tensor<4x2xi1>) {
    %0 = "tf.ReadVariableOp"(%arg0) : (tensor<!tf_type.resource<tensor<4x4xi16>>>) -> tensor<4x4xi16>
    return %arg1, %arg2 : tensor<i1>, tensor<4x2xi1>
  }
}
// -----
// PartitionedCall/6
module attributes {
  recorded.inputs = [dense<"0x0000E0BF000000BF0000C0BF000040BF0000C0BF000090BF000060BF000040BF000060BF0000C0BE000020BF000080BF000000BE0000E0BF0000F0BF000040BF000080BF000060BF000080BF0000F0BF000040BF000090BF0000C0BF0000B0BF000000BE0000E0BF000040BF000040BF000020BF000080BE0000C0BF000080BF000040BF000000BE000060BF000090BF"> : tensor<6x6xf32>],
  recorded.outputs = [dense<"0x0000E0BF000000BF0000C0BF000040BF0000C0BF000090BF000060BF000040BF000060BF0000C0BE000020BF000080BF000000BE0000E0BF0000F0BF000040BF000080BF000060BF000080BF0000F0BF000040BF000090BF0000C0BF0000B0BF000000BE0000E0BF000040BF000040BF000020BF000080BE0000C0BF000080BF000040BF000000BE000060BF000090BF"> : tensor<6x6xf32>, dense<"0x0000E0BF000000BF0000C0BF000040BF0000C0BF000090BF000060BF000040BF000060BF0000C0BE000020BF000080BF000000BE0000E0BF0000F0BF000040BF000080BF000060BF000080BF0000F0BF000040BF000090BF0000C0BF0000B0BF000000BE0000E0BF000040BF000040BF000020BF000080BE0000C0BF000080BF000040BF000000BE000060BF000090BF"> : tensor<6x6xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x6xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<6x6xf32>, tensor<6x6xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.PartitionedCall"(%arg1) <{f = @body1}> : (tensor<6x6xf32>) -> tensor<6x6xf32>
    %1 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:x,y, mesh:|x=3,y=2|*CPU"}> : (tensor<6x6xf32>) -> tensor<6x6xf32>
    %2 = "tf.PartitionedCall"(%1) <{f = @body1}> : (tensor<6x6xf32>) -> tensor<6x6xf32>
    return %0, %2 : tensor<6x6xf32>, tensor<6x6xf32>
  }
  func.func private @body1(%arg0: tensor<6x6xf32>) -> tensor<6x6xf32> {
    return %arg0 : tensor<6x6xf32>
  }
}
// -----
// PartitionedCall/2
module attributes {
  recorded.inputs = [dense<[[2, 5, 7, 2], [5, 10, 5, 1], [3, 6, 8, 8], [1, 6, 10, 10]]> : tensor<4x4xui16>, dense<"0x0000003F0000203F0000603F0000203F0000903F0000F03F0000A03F0000D03F000000400000D03F0000203F000000400000C03F0000B03F0000C03E0000A03F0000903F0000803F0000F03F0000803F0000E03F0000E03F0000003F0000C03F0000603F0000B03F0000E03F0000803F0000C03E0000F03F0000B03F0000403F0000803F0000003E0000F03F0000A03F0000C03F0000E03F000000400000D03F0000403F0000603F0000403F0000B03F0000403F0000D03F0000D03F0000D03F0000803F0000903F0000003E0000E03F0000003F0000003E0000C03F0000D03F0000203F0000403F0000803E0000903F0000A03F0000D03F0000A03F0000403F000000400000D03F0000603F000000400000003E0000E03F000000400000C03F0000003F0000003F0000403F0000603F0000003E0000B03F0000003E0000603F000000400000D03F0000E03F0000F03F0000803F0000903F0000A03F0000903F000000400000A03F0000C03F0000403F0000C03F0000D03F0000003F00000040"> : tensor<4x2x6xcomplex<f32>>],
  recorded.outputs = [dense<[[6, 30, 56, 6], [30, 110, 30, 2], [12, 42, 72, 72], [2, 42, 110, 110]]> : tensor<4x4xui16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xui16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4x2x6xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4x4xui16> {
    %0 = "tf.PartitionedCall"(%arg2, %arg1) <{f = @body1}> : (tensor<4x2x6xcomplex<f32>>, tensor<4x4xui16>) -> tensor<4x4xui16>
    return %0 : tensor<4x4xui16>
  }
  func.func private @body1(%arg0: tensor<4x2x6xcomplex<f32>>, %arg1: tensor<4x4xui16>) -> tensor<4x4xui16> {
    %cst = "tf.Const"() <{value = dense<[[[(0.000000e+00,0.000000e+00), (1.000000e+00,0.000000e+00), (-1.000000e+00,0.000000e+00), (-3.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (3.000000e+00,0.000000e+00)]]]> : tensor<1x1x6xcomplex<f32>>}> : () -> tensor<1x1x6xcomplex<f32>>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<4x2x6xcomplex<f32>>, tensor<1x1x6xcomplex<f32>>) -> tensor<4x2x6xcomplex<f32>>
    %1 = "tf.Mul"(%arg1, %arg1) : (tensor<4x4xui16>, tensor<4x4xui16>) -> tensor<4x4xui16>
    %2 = "tf.AddV2"(%1, %arg1) : (tensor<4x4xui16>, tensor<4x4xui16>) -> tensor<4x4xui16>
    return %2 : tensor<4x4xui16>
  }
}
