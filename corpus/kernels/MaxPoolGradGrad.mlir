// MaxPoolGradGrad/4
module attributes {
  recorded.inputs = [dense<[[[[1, 7], [-8, 4], [-4, -3], [-6, 8]]], [[[9, 8], [-6, -3], [-5, 1], [-4, 1]]], [[[-3, -6], [-7, 6], [-4, 3], [5, 3]]], [[[-8, -5], [-2, -5], [2, 0], [5, 7]]]]> : tensor<4x1x4x2xi32>],
  recorded.outputs = [dense<[[[[-2, -2]]], [[[2, 0]]], [[[-1, 1]]], [[[-3, -2]]]]> : tensor<4x1x1x2xi32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x4x2xi32> {tf._layout = "sharding_specs:x,unsharded,y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x1x1x2xi32> {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", ksize = [1, 1, 4, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<4x1x4x2xi32>) -> tensor<4x1x1x2xi32>
    %cst = "tf.Const"() <{value = dense<[[[[-2, 0], [0, 0], [-3, 2], [4, -2]]], [[[2, 0], [3, 1], [-3, 0], [-2, 2]]], [[[2, -1], [0, 1], [1, 1], [-1, 4]]], [[[-2, 0], [0, 0], [4, 2], [-3, -2]]]]> : tensor<4x1x4x2xi32>}> : () -> tensor<4x1x4x2xi32>
    %1 = "tf.MaxPoolGradGrad"(%arg1, %0, %cst) <{data_format = "NHWC", ksize = [1, 1, 4, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<4x1x4x2xi32>, tensor<4x1x1x2xi32>, tensor<4x1x4x2xi32>) -> tensor<4x1x1x2xi32>
    return %1 : tensor<4x1x1x2xi32>
  }
}
// -----
// MaxPoolGradGrad/1
module attributes {
  recorded.inputs = [dense<"0x000000000000F43F000000000000F8BF000000000000FEBF000000000000FABF000000000000C03F000000000000D0BF"> : tensor<2x1x1x3xf64>, dense<"0x000000000000E8BF0000000000000040000000000000FEBF000000000000E8BF000000000000FCBF000000000000F43F"> : tensor<2x1x1x3xf64>],
  recorded.outputs = [dense<"0x000000000000E8BF0000000000000040000000000000FEBF000000000000E8BF000000000000FCBF000000000000F43F"> : tensor<2x1x1x3xf64>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x3xf64> {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}, %arg2: tensor<2x1x1x3xf64> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> tensor<2x1x1x3xf64> {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", ksize = [1, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<2x1x1x3xf64>) -> tensor<2x1x1x3xf64>
    %1 = "tf.MaxPoolGradGrad"(%arg1, %0, %arg2) <{data_format = "NHWC", ksize = [1, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<2x1x1x3xf64>, tensor<2x1x1x3xf64>, tensor<2x1x1x3xf64>) -> tensor<2x1x1x3xf64>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=1|*CPU"}> : (tensor<2x1x1x3xf64>) -> tensor<2x1x1x3xf64>
    return %2 : tensor<2x1x1x3xf64>
  }
}
// -----
// MaxPoolGradGrad/12
module attributes {
  recorded.inputs = [dense<[[[[-6, 6, -3, 2], [-2, -7, 7, -7]]], [[[-6, -7, -5, 3], [9, 7, 0, 5]]], [[[4, 0, -3, -4], [-2, 1, -6, 4]]], [[[8, 4, 5, 5], [5, -1, -2, 4]]]]> : tensor<4x1x2x4xi32>, dense<[[[[-3, -9, -6, -9], [8, -5, 9, 4]]], [[[-1, -7, 5, 8], [0, -2, 1, 2]]], [[[5, 7, 9, -4], [6, 3, 0, 2]]], [[[0, 2, -6, 9], [-7, 7, 8, 1]]]]> : tensor<4x1x2x4xi32>],
  recorded.outputs = [dense<[[[[8, -9, 9, -9], [8, -9, 9, -9]]], [[[0, -2, 1, 2], [0, -2, 1, 2]]], [[[5, 3, 9, 2], [5, 3, 9, 2]]], [[[0, 2, -6, 9], [0, 2, -6, 9]]]]> : tensor<4x1x2x4xi32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x2x4xi32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg2: tensor<4x1x2x4xi32> {tf._layout = "sharding_specs:x,unsharded,unsharded,z, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> tensor<4x1x2x4xi32> {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", ksize = [1, 5, 5, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<4x1x2x4xi32>) -> tensor<4x1x2x4xi32>
    %1 = "tf.MaxPoolGradGrad"(%arg1, %0, %arg2) <{data_format = "NHWC", ksize = [1, 5, 5, 1], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<4x1x2x4xi32>, tensor<4x1x2x4xi32>, tensor<4x1x2x4xi32>) -> tensor<4x1x2x4xi32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:z,unsharded,x,y, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<4x1x2x4xi32>) -> tensor<4x1x2x4xi32>
    return %2 : tensor<4x1x2x4xi32>
  }
}
// -----
// MaxPoolGradGrad/7
module attributes {
  recorded.inputs = [dense<"0x5041E0C0604140C1A040C0C000C160C1704150C18041E040C0C050C100C02041E04040C0C04030C1704140C15041E040C040C0C040C07041C0C040C110C130C160C1704150C1804040C040C180C010C180BF80C060C140C100C110C140C10041004080C17041C04020417041C04030C180C0404050C170C110C140C07041C0C080C000C050C18040704170C120C100C1004100C130C180C160414041E04080BF50410040804180C1E040C0C080C000C06041804050C150412041A0404041A04020C13041E0C040C160C180C010411041304180408041E040"> : tensor<3x2x6x3xbf16>, dense<"0xC040A040A0408040004080C010C1803F6041E0C0C0405041504140C1E0C050C1804080C1E0408040604180BF60C120C120C1A040804040C1A040A04040C13041C040604140C140C05041404100C0004040C130C140408041404080BF00416041804000402041E0C080BF704130C1A0401041504170C14041803F10C1A04060C100C000C080C0A04040404040803F1041A04020C140C0A0C00040A0C080400040004160C11041A0C0204170C1A040504160C1E040004000C130C1E040104130C140C05041604180C1A0C070C1E04080BFA0C080C130C11041"> : tensor<3x2x6x3xbf16>],
  recorded.outputs = [dense<"0xC04060C1604140C1C040604140C1C040604140C1C040504130C140C1A040504140C1A0408040A0402041E0C080BF2041A04000400041804010410041E04010410041E0401041A0C0"> : tensor<3x1x4x3xbf16>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x6x3xbf16> {tf._layout = "sharding_specs:z,x,y,unsharded, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}, %arg2: tensor<3x2x6x3xbf16> {tf._layout = "sharding_specs:z,y,x,unsharded, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> (tensor<3x1x4x3xbf16> {tf._default_layout = "sharding_specs:unsharded,z,y,unsharded, mesh:|x=2,y=2,z=1|*CPU"}) {
    %0 = "tf.MaxPool"(%arg1) <{data_format = "NHWC", ksize = [1, 2, 3, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<3x2x6x3xbf16>) -> tensor<3x1x4x3xbf16>
    %1 = "tf.MaxPoolGradGrad"(%arg1, %0, %arg2) <{data_format = "NHWC", ksize = [1, 2, 3, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<3x2x6x3xbf16>, tensor<3x1x4x3xbf16>, tensor<3x2x6x3xbf16>) -> tensor<3x1x4x3xbf16>
    return %1 : tensor<3x1x4x3xbf16>
  }
}
