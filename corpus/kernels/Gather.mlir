// Gather/11
module attributes {
  recorded.inputs = [dense<"0x000080BF000080400000C0400000C04000007041000040C1000060C1000070410000E0C000002041000010C10000A040000080C000006041000040C1000040C1"> : tensor<4x4xf32>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<"0x000080C000006041000040C1000040C1"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Gather"(%arg1, %0) : (tensor<4x4xf32>, tensor<i32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
}
// -----
// Gather/18
module attributes {
  recorded.inputs = [dense<"0x000000C0000060C1"> : tensor<2x1xf32>],
  recorded.outputs = [dense<"0x000060C1000000C0000000C0000000C0000060C1000000C0000060C1000000C0"> : tensor<2x4x1xf32>],
  tf._default_mesh = "|x=2,y=2,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2,z=4|*CPU", tf._mesh = "|x=2,y=2,z=4|*CPU"}) -> tensor<2x4x1xf32> {
    %cst = "tf.Const"() <{value = dense<[[-1, 0, 2, -2], [3, -2, -3, 0]]> : tensor<2x4xi64>}> : () -> tensor<2x4xi64>
    %cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%cst, %cst_0) : (tensor<2x4xi64>, tensor<i64>) -> tensor<2x4xi64>
    %1 = "tf.Gather"(%arg1, %0) : (tensor<2x1xf32>, tensor<2x4xi64>) -> tensor<2x4x1xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2,y=2,z=4|*CPU"}> : (tensor<2x4x1xf32>) -> tensor<2x4x1xf32>
    return %2 : tensor<2x4x1xf32>
  }
}
// -----
// Gather/8
module attributes {
  recorded.inputs = [dense<[[4, 1, 6, 10, 7, 1, 4, 9, 10], [7, 3, 9, 7, 2, 9, 5, 4, 5], [9, 6, 3, 10, 9, 2, 10, 2, 6], [6, 2, 10, 8, 8, 9, 3, 8, 6], [2, 6, 4, 9, 10, 10, 2, 7, 2], [2, 7, 10, 4, 5, 6, 6, 10, 2]]> : tensor<6x9xui8>],
  recorded.outputs = [dense<[[[2, 6, 4, 9, 10, 10, 2, 7, 2], [4, 1, 6, 10, 7, 1, 4, 9, 10], [6, 2, 10, 8, 8, 9, 3, 8, 6]], [[2, 6, 4, 9, 10, 10, 2, 7, 2], [4, 1, 6, 10, 7, 1, 4, 9, 10], [2, 7, 10, 4, 5, 6, 6, 10, 2]], [[2, 7, 10, 4, 5, 6, 6, 10, 2], [2, 7, 10, 4, 5, 6, 6, 10, 2], [7, 3, 9, 7, 2, 9, 5, 4, 5]]]> : tensor<3x3x9xui8>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x9xui8> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<3x3x9xui8> {
    %cst = "tf.Const"() <{value = dense<[[4, 0, 3], [4, 0, 5], [5, 5, 1]]> : tensor<3x3xi32>}> : () -> tensor<3x3xi32>
    %0 = "tf.Gather"(%arg1, %cst) : (tensor<6x9xui8>, tensor<3x3xi32>) -> tensor<3x3x9xui8>
    return %0 : tensor<3x3x9xui8>
  }
}
// -----
// Gather/2
module attributes {
  recorded.inputs = [dense<"0xFD9F9D3F5AB0DBBE6F6ADB3F98288EBF6E44BC3FB517713F4EDF633E7520F4BF478C9CBF87A536BF0C22CA3F897887BF6C80BDBE71D4EE3FC025A13EFEBCD8BE2F61F93F4525CABFCD642F3F00128C3ECC3BE33FAC92ECBEF29EB1BFB93698BF"> : tensor<4x1x6xf32>],
  recorded.outputs = [dense<"0xCD642F3F00128C3ECC3BE33FAC92ECBEF29EB1BFB93698BF6C80BDBE71D4EE3FC025A13EFEBCD8BE2F61F93F4525CABF6C80BDBE71D4EE3FC025A13EFEBCD8BE2F61F93F4525CABF6C80BDBE71D4EE3FC025A13EFEBCD8BE2F61F93F4525CABFCD642F3F00128C3ECC3BE33FAC92ECBEF29EB1BFB93698BF6C80BDBE71D4EE3FC025A13EFEBCD8BE2F61F93F4525CABF"> : tensor<6x1x6xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x6xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<6x1x6xf32> {tf._default_layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 2, 2, 2, 3, 2]> : tensor<6xi64>}> : () -> tensor<6xi64>
    %0 = "tf.Gather"(%arg1, %cst) : (tensor<4x1x6xf32>, tensor<6xi64>) -> tensor<6x1x6xf32>
    return %0 : tensor<6x1x6xf32>
  }
}
