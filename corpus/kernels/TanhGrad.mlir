// TanhGrad/1
module attributes {
  recorded.inputs = [dense<"0x69F749BF"> : tensor<1xf32>, dense<"0xFC2F8A3F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x13B6D03E"> : tensor<1xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<1xf32> {
    %0 = "tf.TanhGrad"(%arg1, %arg2) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=1|*CPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
}
// -----
// TanhGrad/3
module attributes {
  recorded.inputs = [dense<"0x000040C100003041"> : tensor<1xcomplex<f32>>, dense<"0x000000C100006041"> : tensor<1xcomplex<f32>>],
  recorded.outputs = [dense<"0x00005CC5004017C5"> : tensor<1xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1xcomplex<f32>> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.TanhGrad"(%arg1, %arg2) : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    return %0 : tensor<1xcomplex<f32>>
  }
}
// -----
// TanhGrad/14
module attributes {
  recorded.inputs = [dense<"0x000000000000D8BF000000000000FABF000000000000FCBF000000000000FE3F000000000000E43F0000000000000080"> : tensor<6xf64>],
  recorded.outputs = [dense<"0x0000000000800B400000000000401AC00000000000C018C00000000000200440000000000080F33F0000000000001040"> : tensor<6xf64>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf64> {tf._layout = "sharding_specs:z, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<6xf64> {
    %cst = "tf.Const"() <{value = dense<[4.000000e+00, 4.000000e+00, 3.000000e+00, -1.000000e+00, 2.000000e+00, 4.000000e+00]> : tensor<6xf64>}> : () -> tensor<6xf64>
    %0 = "tf.TanhGrad"(%arg1, %cst) : (tensor<6xf64>, tensor<6xf64>) -> tensor<6xf64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=2,y=2,z=3|*CPU"}> : (tensor<6xf64>) -> tensor<6xf64>
    return %1 : tensor<6xf64>
  }
}
// -----
// TanhGrad/11
module attributes {
  recorded.inputs = [dense<"0xC0BE00C0C0BE0040603F80BFE03F00BFA0BFD0BFB03F803E603F90BFD03FC03F80BE003E80BE00C0B0BFA0BFA03F00C0803E003E90BF003EC0BE603FE0BFD0BF403FD03F003EC0BFB03FF0BF803EB0BFA03F903F603FD0BF80BED03F00BFC0BE203FB03F00C0C0BE203F00BFE0BFA03F00C0603F00BE203F00BFA03FE0BF203F"> : tensor<2x4x8xbf16>, dense<"0x00C0C03EC0BEE03FC0BE00BEC0BE90BFF03FC0BE0040C0BFC0BE40BF90BF80BE80BF903F80BF90BF003F00C020BFC0BE603FC0BF00BED03FC0BE40BF40BF803FE0BFC0BE80BE403FD0BF00C0B03F00BFC0BEB03F40BF003ED0BFC03E903FC0BFA0BFE0BF0040803FF03F603FE03FC03EC03E003E003EA0BF203F803EB0BFB0BF"> : tensor<2x4x8xbf16>],
  recorded.outputs = [dense<"0xDCBF90BFA5BEA8C0B4BD0080463F58BF87BF1E3FE4BFB4BFB4BD4C3EEC3FA03E70BF8E3F70BF5840E4BE903FB43E903F523FBDBF083DCD3FA5BE34BEC63FD2BF44BF1E3F7CBE70BFB93FA140A53FE43E583EBBBE34BE52BEC3BF1EBF583FA5BF43BFC83FC0C05C3F923F283F67C058BE90BFF03CFC3D43BFF03E10BE364056BF"> : tensor<2x4x8xbf16>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x8xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}, %arg2: tensor<2x4x8xbf16> {tf._layout = "sharding_specs:unsharded,z,x, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> tensor<2x4x8xbf16> {
    %0 = "tf.TanhGrad"(%arg1, %arg2) : (tensor<2x4x8xbf16>, tensor<2x4x8xbf16>) -> tensor<2x4x8xbf16>
    return %0 : tensor<2x4x8xbf16>
  }
}
