// Bitcast/2
module attributes {
  recorded.inputs = [dense<"0xC0C00040"> : tensor<2xbf16>],
  recorded.outputs = [dense<[[-64, -64], [0, 64]]> : tensor<2x2xi8>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xbf16> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<2x2xi8> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.Bitcast"(%arg1) : (tensor<2xbf16>) -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}
// -----
// Bitcast/6
module attributes {
  recorded.inputs = [dense<"0x0000D0BF000000400000803E"> : tensor<3xf32>],
  recorded.outputs = [dense<[[0, 49104], [0, 16384], [0, 16000]]> : tensor<3x2xui16>],
  tf._default_mesh = "|x=4,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=3,z=1|*CPU", tf._mesh = "|x=4,y=3,z=1|*CPU"}) -> tensor<3x2xui16> {
    %0 = "tf.Bitcast"(%arg1) : (tensor<3xf32>) -> tensor<3x2xui16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,z, mesh:|x=4,y=3,z=1|*CPU"}> : (tensor<3x2xui16>) -> tensor<3x2xui16>
    return %1 : tensor<3x2xui16>
  }
}
// -----
// Bitcast/10
module attributes {
  recorded.inputs = [dense<[[[6]], [[3]], [[3]], [[5]], [[3]], [[10]]]> : tensor<6x1x1xui16>],
  recorded.outputs = [dense<[[[[6, 0]]], [[[3, 0]]], [[[3, 0]]], [[[5, 0]]], [[[3, 0]]], [[[10, 0]]]]> : tensor<6x1x1x2xi8>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x1xui16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<6x1x1x2xi8> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=1|*CPU"}) {
    %0 = "tf.Bitcast"(%arg1) : (tensor<6x1x1xui16>) -> tensor<6x1x1x2xi8>
    return %0 : tensor<6x1x1x2xi8>
  }
}
// -----
// Bitcast/7
module attributes {
  recorded.inputs = [dense<"0x45F2ACBF64FDC03EB0778CBF0AFEA03F318AE83F549BB23FBA63083F044DDC3FB687593F"> : tensor<3x3xf32>],
  recorded.outputs = [dense<[[[62021, 49068], [64868, 16064], [30640, 49036]], [[65034, 16288], [35377, 16360], [39764, 16306]], [[25530, 16136], [19716, 16348], [34742, 16217]]]> : tensor<3x3x2xui16>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<3x3x2xui16> {
    %0 = "tf.Bitcast"(%arg1) : (tensor<3x3xf32>) -> tensor<3x3x2xui16>
    return %0 : tensor<3x3x2xui16>
  }
}
