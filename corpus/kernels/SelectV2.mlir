// SelectV2/22
module attributes {
  recorded.inputs = [dense<[[[6]]]> : tensor<1x1x1xui64>, dense<[[[2]]]> : tensor<1x1x1xui64>, dense<[[[false]]]> : tensor<1x1x1xi1>],
  recorded.outputs = [dense<[[[2]]]> : tensor<1x1x1xui64>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1xui64> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<1x1x1xui64> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg3: tensor<1x1x1xi1> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<1x1x1xui64> {
    %0 = "tf.SelectV2"(%arg3, %arg1, %arg2) : (tensor<1x1x1xi1>, tensor<1x1x1xui64>, tensor<1x1x1xui64>) -> tensor<1x1x1xui64>
    return %0 : tensor<1x1x1xui64>
  }
}
// -----
// SelectV2/21
module attributes {
  recorded.inputs = [dense<"0xF8BA2D0B8265E5BFA21A30D36E68F33F"> : tensor<complex<f64>>, dense<"0x42DC451FE027FE3FBC0246319BC3D03F"> : tensor<complex<f64>>, dense<false> : tensor<i1>],
  recorded.outputs = [dense<"0x42DC451FE027FE3FBC0246319BC3D03F"> : tensor<complex<f64>>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f64>> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<complex<f64>> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg3: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<complex<f64>> {
    %0 = "tf.SelectV2"(%arg3, %arg1, %arg2) : (tensor<i1>, tensor<complex<f64>>, tensor<complex<f64>>) -> tensor<complex<f64>>
    return %0 : tensor<complex<f64>>
  }
}
// -----
// SelectV2/14
module attributes {
  recorded.inputs = [dense<"0xB9BFD73E31BFA0BFC5BF053F"> : tensor<3x2xbf16>, dense<"0x5DBEE8BF1ABF553FF23F99BE"> : tensor<3x2xbf16>, dense<[[false], [false], [false]]> : tensor<3x1xi1>],
  recorded.outputs = [dense<"0x5DBEE8BF1ABF553FF23F99BE"> : tensor<3x2xbf16>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2xbf16> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg2: tensor<3x2xbf16> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}, %arg3: tensor<3x1xi1> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> (tensor<3x2xbf16> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=3,z=2|*CPU"}) {
    %0 = "tf.SelectV2"(%arg3, %arg1, %arg2) : (tensor<3x1xi1>, tensor<3x2xbf16>, tensor<3x2xbf16>) -> tensor<3x2xbf16>
    return %0 : tensor<3x2xbf16>
  }
}
// -----
// SelectV2/12
module attributes {
  recorded.inputs = [dense<[[5, 5, 5, 6], [1, 6, 9, 4]]> : tensor<2x4xui32>, dense<[[3, 3, 10, 6], [4, 4, 8, 7]]> : tensor<2x4xui32>, dense<[[false, false, true, false], [false, false, false, false]]> : tensor<2x4xi1>],
  recorded.outputs = [dense<[[5, 5, 10, 6], [1, 6, 9, 4]]> : tensor<2x4xui32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xui32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<2x4xui32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg3: tensor<2x4xi1> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x4xui32> {
    %0 = "tf.SelectV2"(%arg3, %arg2, %arg1) : (tensor<2x4xi1>, tensor<2x4xui32>, tensor<2x4xui32>) -> tensor<2x4xui32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU"}> : (tensor<2x4xui32>) -> tensor<2x4xui32>
    return %1 : tensor<2x4xui32>
  }
}
