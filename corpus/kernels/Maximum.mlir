// Maximum/5
module attributes {
  recorded.inputs = [dense<[[-8, 8]]> : tensor<1x2xi16>, dense<[[-4, -9]]> : tensor<1x2xi16>],
  recorded.outputs = [dense<[[-4, 8]]> : tensor<1x2xi16>],
  tf._default_mesh = "|x=4,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xi16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}, %arg2: tensor<1x2xi16> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=4,y=2,z=2|*CPU", tf._mesh = "|x=4,y=2,z=2|*CPU"}) -> tensor<1x2xi16> {
    %0 = "tf.Maximum"(%arg2, %arg1) : (tensor<1x2xi16>, tensor<1x2xi16>) -> tensor<1x2xi16>
    return %0 : tensor<1x2xi16>
  }
}
// -----
// Maximum/21
module attributes {
  recorded.inputs = [dense<[-5]> : tensor<1xi64>, dense<[[-4], [-10], [-6]]> : tensor<3x1xi64>],
  recorded.outputs = [dense<[[-4], [-5], [-5]]> : tensor<3x1xi64>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi64> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}, %arg2: tensor<3x1xi64> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> (tensor<3x1xi64> {tf._default_layout = "sharding_specs:unsharded,y, mesh:|x=1,y=1|*CPU"}) {
    %0 = "tf.Maximum"(%arg2, %arg1) : (tensor<3x1xi64>, tensor<1xi64>) -> tensor<3x1xi64>
    return %0 : tensor<3x1xi64>
  }
}
// -----
// Maximum/16
module attributes {
  recorded.inputs = [dense<"0x80653C3F534E803D3B79BABE339D333F"> : tensor<4x1xf32>, dense<"0x66BFD73F4A9E96BFD301CE3FE22D8DBF"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0x66BFD73F534E803DD301CE3F339D333F"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<4x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<4x1xf32> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.Maximum"(%arg1, %arg2) : (tensor<4x1xf32>, tensor<4x1xf32>) -> tensor<4x1xf32>
    return %0 : tensor<4x1xf32>
  }
}
// -----
// Maximum/18
module attributes {
  recorded.inputs = [dense<"0x4040104180BF20C14041A0C0E04040C1"> : tensor<2x4xbf16>, dense<"0x00C1803F70C10040C0C000C04040803F"> : tensor<2x4xbf16>],
  recorded.outputs = [dense<"0x4040104180BF0040404100C0E040803F"> : tensor<2x4xbf16>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xbf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<2x4xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x4xbf16> {
    %0 = "tf.Maximum"(%arg2, %arg1) : (tensor<2x4xbf16>, tensor<2x4xbf16>) -> tensor<2x4xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU"}> : (tensor<2x4xbf16>) -> tensor<2x4xbf16>
    return %1 : tensor<2x4xbf16>
  }
}
