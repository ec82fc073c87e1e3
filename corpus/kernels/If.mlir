// If/18
module attributes {
  recorded.inputs = [dense<[10, 9]> : tensor<2xui16>, dense<[10, 9]> : tensor<2xui16>, dense<[3, 5]> : tensor<2xui16>],
  recorded.outputs = [dense<[103, 86]> : tensor<2xui16>, dense<[20, 18]> : tensor<2xui16>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<2xui16>>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg3: tensor<2xui16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<2xui16> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
    %0 = "tf.If"(%cst, %arg2, %arg1, %arg3) <{else_branch = @body2, is_stateless = false, then_branch = @body1}> : (tensor<i1>, tensor<!tf_type.resource<tensor<2xui16>>>, tensor<2xui16>, tensor<2xui16>) -> tensor<2xui16>
    return %0 : tensor<2xui16>
  }
  func.func private @body1(%arg0: tensor<!tf_type.resource<tensor<2xui16>>>, %arg1: tensor<2xui16>, %arg2: tensor<2xui16>) -> tensor<2xui16> {
    "tf.AssignAddVariableOp"(%arg0, %arg1) : (tensor<!tf_type.resource<tensor<2xui16>>>, tensor<2xui16>) -> ()
    %0 = "tf.Mul"(%arg1, %arg1) : (tensor<2xui16>, tensor<2xui16>) -> tensor<2xui16>
    %1 = "tf.AddV2"(%0, %arg2) : (tensor<2xui16>, tensor<2xui16>) -> tensor<2xui16>
    return %1 : tensor<2xui16>
  }
  func.func private @body2(%arg0: tensor<!tf_type.resource<tensor<2xui16>>>, %arg1: tensor<2xui16>, %arg2: tensor<2xui16>) -> tensor<2xui16> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU"}> : (tensor<2xui16>) -> tensor<2xui16>
    return %0 : tensor<2xui16>
  }
}
// -----
// If/8
module attributes {
  recorded.inputs = [dense<"0x000000BF000060BF"> : tensor<complex<f32>>, dense<[[[false, true, false, true, true, false]], [[true, false, false, true, false, true]], [[false, true, false, true, true, true]]]> : tensor<3x1x6xi1>, dense<[[[-4, 0, 3], [-2, -4, -2]]]> : tensor<1x2x3xi32>],
  recorded.outputs = [dense<"0x000080BF0000E0BF"> : tensor<complex<f32>>, dense<[[[false, true, false, true, true, false]], [[true, false, false, true, false, true]], [[false, true, false, true, true, true]]]> : tensor<3x1x6xi1>],
  tf._default_mesh = "|x=3,y=1,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}, %arg2: tensor<3x1x6xi1> {tf._layout = "sharding_specs:z,y,x, mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}, %arg3: tensor<1x2x3xi32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=3,y=1,z=3|*CPU", tf._mesh = "|x=3,y=1,z=3|*CPU"}) -> (tensor<complex<f32>>, tensor<3x1x6xi1>) {
    %cst = "tf.Const"() <{value = dense<[2, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %0 = "tf.Sum"(%arg3, %cst) : (tensor<1x2x3xi32>, tensor<3xi32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Greater"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %2:2 = "tf.If"(%1, %arg2, %arg1) <{else_branch = @body2, is_stateless = true, then_branch = @body1}> : (tensor<i1>, tensor<3x1x6xi1>, tensor<complex<f32>>) -> (tensor<complex<f32>>, tensor<3x1x6xi1>)
    %3 = "tf.Relayout"(%2#0) <{layout = "sharding_specs: mesh:|x=3,y=1,z=3|*CPU"}> : (tensor<complex<f32>>) -> tensor<complex<f32>>
    return %3, %2#1 : tensor<complex<f32>>, tensor<3x1x6xi1>
  }
  func.func private @body1(%arg0: tensor<3x1x6xi1>, %arg1: tensor<complex<f32>>) -> (tensor<complex<f32>>, tensor<3x1x6xi1>) {
    %0 = "tf.Cast"(%arg0) : (tensor<3x1x6xi1>) -> tensor<3x1x6xui16>
    %cst = "tf.Const"() <{value = dense<[[[1, 1, 1, 4, 65535, 2]], [[65533, 1, 2, 3, 3, 65535]], [[0, 0, 0, 3, 65535, 65533]]]> : tensor<3x1x6xui16>}> : () -> tensor<3x1x6xui16>
    %1 = "tf.AddV2"(%cst, %0) : (tensor<3x1x6xui16>, tensor<3x1x6xui16>) -> tensor<3x1x6xui16>
    %2 = "tf.AddV2"(%arg1, %arg1) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs: mesh:|x=3,y=1,z=3|*CPU"}> : (tensor<complex<f32>>) -> tensor<complex<f32>>
    %4 = "tf.Cast"(%1) : (tensor<3x1x6xui16>) -> tensor<3x1x6xi1>
    return %3, %4 : tensor<complex<f32>>, tensor<3x1x6xi1>
  }
  func.func private @body2(%arg0: tensor<3x1x6xi1>, %arg1: tensor<complex<f32>>) -> (tensor<complex<f32>>, tensor<3x1x6xi1>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
    return %0, %arg0 : tensor<complex<f32>>, tensor<3x1x6xi1>
  }
}
// -----
// If/1
module attributes {
  recorded.inputs = [dense<"0x000090BF0000403F"> : tensor<1xcomplex<f32>>, dense<[[[[-6, 6, 8, 4, 0, -9, 8, 2], [2, 2, -9, -6, 4, -9, 4, -7], [4, 2, 3, -4, -7, 2, 7, 1], [-1, 9, 0, 3, -8, 4, 6, 4]], [[5, -5, 7, 2, -2, -5, 9, -8], [2, 8, -5, -6, -8, 2, 1, 3], [-6, -9, 7, -1, 3, -4, 8, -1], [6, 9, -1, 2, -8, 1, -2, 8]]], [[[4, -4, 9, 4, -1, 3, 7, -2], [-9, -7, -9, 1, -4, -9, -4, 6], [-5, -4, -3, -2, -8, -5, -9, -8], [4, 4, -4, -4, -5, -4, 1, 4]], [[9, -1, -3, -9, 7, -2, -2, 5], [-3, 5, 3, -3, -4, -8, -3, 9], [-9, 2, 0, -2, 5, -9, -8, -4], [9, 0, -4, 3, -2, 5, -7, 4]]]]> : tensor<2x2x4x8xi32>, dense<"0x003EC0BF0040E03FF03F403F40BFE03FD0BF90BF20BF90BF80BE0040003E0040"> : tensor<8x2xbf16>, dense<"0x003F803DF03E20BE203E203E60BEE0BE903E003D203E003FC03DA03ED0BEC0BDE0BE403EA03E003D80BDC0BDC0BD80BDC03E00BFC03D40BE20BE00BF60BE00BF"> : tensor<8x4xbf16>],
  recorded.outputs = [dense<"0x000090BF0000403F"> : tensor<1xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<2x2x4x8xi32> {tf._layout = "sharding_specs:unsharded,unsharded,y,unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg3: tensor<8x2xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg4: tensor<8x4xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<[0, 1, 3, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.Sum"(%arg2, %cst) : (tensor<2x2x4x8xi32>, tensor<4xi32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Greater"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %2 = "tf.If"(%1, %arg1, %arg3, %arg4) <{else_branch = @body2, is_stateless = true, then_branch = @body1}> : (tensor<i1>, tensor<1xcomplex<f32>>, tensor<8x2xbf16>, tensor<8x4xbf16>) -> tensor<1xcomplex<f32>>
    return %2 : tensor<1xcomplex<f32>>
  }
  func.func private @body1(%arg0: tensor<1xcomplex<f32>>, %arg1: tensor<8x2xbf16>, %arg2: tensor<8x4xbf16>) -> tensor<1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.Transpose"(%arg0, %cst) : (tensor<1xcomplex<f32>>, tensor<1xi64>) -> tensor<1xcomplex<f32>>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.Sum"(%0, %cst_0) <{keep_dims = false}> : (tensor<1xcomplex<f32>>, tensor<i32>) -> tensor<complex<f32>>
    %2 = "tf.AddV2"(%0, %0) : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
    return %2 : tensor<1xcomplex<f32>>
  }
  func.func private @body2(%arg0: tensor<1xcomplex<f32>>, %arg1: tensor<8x2xbf16>, %arg2: tensor<8x4xbf16>) -> tensor<1xcomplex<f32>> {
    %0 = "tf.MatMul"(%arg1, %arg2) <{transpose_a = true, transpose_b = false}> : (tensor<8x2xbf16>, tensor<8x4xbf16>) -> tensor<2x4xbf16>
    return %arg0 : tensor<1xcomplex<f32>>
  }
}
// -----
// If/5
module attributes {
  recorded.inputs = [dense<"0xB6A09A3E7EEDD13F26D1D43F0691713FAC34963FAD5F0E3FC7E5F73F9533443E10232ABF3AF1863F6D184E3F833B1CBF013D413E1E03ADBF5F8A7A3F0B9CE33F92FEFBBF3812273E873BB23F8F845C3D19A7BD3FA2DC963FB92A923F676DC2BF06E814BFC68D8DBFDB62A33EE933A43F5088D33D5B2A2CBE0AABB93F5D68E33E9D9AFBBF337A63BF2DF7E8BF66FDA0BF80596B3ECE19C9BFED0D6DBF801EB63F64D0933F4F49843F5B06EDBEA4A45D3FE519913ECF0994BE3AA6BB3F93C867BF8CE13ABE4D91CCBF6D3C1C3FFC4B373FB2DD09BEC720CA3E9246433F6571ACBE3195A73F3E3BE63F69CFF03F6C43FB3EC3C9A43FF44DD8BFF33B38BFD4ED95BE"> : tensor<4x4x1x4x1xf32>, dense<false> : tensor<i1>, dense<"0xE0F2C8BFF1B7E7BF4E547C3F7137B0BF118E7FBE90F391BF972FF0BFBCFAF13F6080F23F616D9BBF9322ADBE0E3B9EBE5A0DF83EDEBED33E6FE6BBBF9CBE17BDF709DEBFDDE5BB3D26A58DBEBB2B5F3F45E2983F04931A3F975588BF9EF7A33F8B8D903FC62B803FE0A6323F6FCEAA3F03A9CCBFABA251BF43DCBB3FF00A613FAFCAB73ED474FE3F38A9E2BF91003DBF7FD172BFE75FAE3EE951FABF14057ABF47DCC7BFB0D426BFFC23EABF2504DFBF0FEAD63F680F973F6338903FAD8B2D3F4B3AF13F021EADBF3597D03EE745CA3F04CDC23F2681853D9345ABBDF3D0853E597481BFC5B59D3F9F2A48BF8E78BBBEB028F4BF26B3B73F6F07593E4ACCE7BF"> : tensor<4x4x1x4x1xf32>, dense<"0xB9FDBBBF"> : tensor<1xf32>],
  recorded.outputs = [dense<"0xB6A01A3F7EED514026D154400691F13FAC341640AD5F8E3FC7E577409533C43E1023AABF3AF106406D18CE3F833B9CBF013DC13E1E032DC05F8AFA3F0B9C634092FE7BC03812A73E873B32408F84DC3D19A73D40A2DC1640B92A1240676D42C006E894BFC68D0DC0DB62233FE93324405088533E5B2AACBE0AAB39405D68633F9D9A7BC0337AE3BF2DF768C066FD20C08059EB3ECE1949C0ED0DEDBF801E364064D013404F4904405B066DBFA4A4DD3FE519113FCF0914BF3AA63B4093C8E7BF8CE1BABE4D914CC06D3C9C3FFC4BB73FB2DD89BEC7204A3F9246C33F65712CBF319527403E3B664069CF70406C437B3FC3C92440F44D58C0F33BB8BFD4ED15BF"> : tensor<4x4x1x4x1xf32>, dense<"0xE0F2C8BFF1B7E7BF4E547C3F7137B0BF118E7FBE90F391BF972FF0BFBCFAF13F6080F23F616D9BBF9322ADBE0E3B9EBE5A0DF83EDEBED33E6FE6BBBF9CBE17BDF709DEBFDDE5BB3D26A58DBEBB2B5F3F45E2983F04931A3F975588BF9EF7A33F8B8D903FC62B803FE0A6323F6FCEAA3F03A9CCBFABA251BF43DCBB3FF00A613FAFCAB73ED474FE3F38A9E2BF91003DBF7FD172BFE75FAE3EE951FABF14057ABF47DCC7BFB0D426BFFC23EABF2504DFBF0FEAD63F680F973F6338903FAD8B2D3F4B3AF13F021EADBF3597D03EE745CA3F04CDC23F2681853D9345ABBDF3D0853E597481BFC5B59D3F9F2A48BF8E78BBBEB028F4BF26B3B73F6F07593E4ACCE7BF"> : tensor<4x4x1x4x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x1x4x1xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<4x4x1x4x1xf32>>> {tf._layout = "sharding_specs:x,unsharded,unsharded,y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg4: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4x1x4x1xf32> {
    %0 = "tf.If"(%arg2, %arg3, %arg1, %arg4) <{else_branch = @body2, is_stateless = false, then_branch = @body1}> : (tensor<i1>, tensor<!tf_type.resource<tensor<4x4x1x4x1xf32>>>, tensor<4x4x1x4x1xf32>, tensor<1xf32>) -> tensor<4x4x1x4x1xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,unsharded,unsharded,x,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4x1x4x1xf32>) -> tensor<4x4x1x4x1xf32>
    return %1 : tensor<4x4x1x4x1xf32>
  }
  func.func private @body1(%arg0: tensor<!tf_type.resource<tensor<4x4x1x4x1xf32>>>, %arg1: tensor<4x4x1x4x1xf32>, %arg2: tensor<1xf32>) -> tensor<4x4x1x4x1xf32> {
    "tf.AssignAddVariableOp"(%arg0, %arg1) : (tensor<!tf_type.resource<tensor<4x4x1x4x1xf32>>>, tensor<4x4x1x4x1xf32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg0) : (tensor<!tf_type.resource<tensor<4x4x1x4x1xf32>>>) -> tensor<4x4x1x4x1xf32>
    %1 = "tf.Neg"(%arg2) : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<4x4x1x4x1xf32>
  }
  func.func private @body2(%arg0: tensor<!tf_type.resource<tensor<4x4x1x4x1xf32>>>, %arg1: tensor<4x4x1x4x1xf32>, %arg2: tensor<1xf32>) -> tensor<4x4x1x4x1xf32> {
    %0 = "tf.Neg"(%arg1) : (tensor<4x4x1x4x1xf32>) -> tensor<4x4x1x4x1xf32>
    %1 = "tf.Neg"(%0) : (tensor<4x4x1x4x1xf32>) -> tensor<4x4x1x4x1xf32>
    %2 = "tf.AddV2"(%1, %arg1) : (tensor<4x4x1x4x1xf32>, tensor<4x4x1x4x1xf32>) -> tensor<4x4x1x4x1xf32>
    return %2 : tensor<4x4x1x4x1xf32>
  }
}
