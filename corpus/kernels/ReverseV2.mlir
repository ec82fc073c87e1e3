// ReverseV2/2
module attributes {
  recorded.inputs = [dense<[7, 8, 10, 5, 1, 9, 3]> : tensor<7xui64>],
  recorded.outputs = [dense<[3, 9, 1, 5, 10, 8, 7]> : tensor<7xui64>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> tensor<7xui64> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.ReverseV2"(%arg1, %cst) : (tensor<7xui64>, tensor<1xi32>) -> tensor<7xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=4,y=4|*CPU"}> : (tensor<7xui64>) -> tensor<7xui64>
    return %1 : tensor<7xui64>
  }
}
// -----
// ReverseV2/22
module attributes {
  recorded.inputs = [dense<[[false, false], [false, true]]> : tensor<2x2xi1>],
  recorded.outputs = [dense<[[false, true], [false, false]]> : tensor<2x2xi1>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xi1> {tf._layout = "sharding_specs:z,x, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<2x2xi1> {
    %cst = "tf.Const"() <{value = dense<-2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.ReverseV2"(%arg1, %cst) : (tensor<2x2xi1>, tensor<1xi32>) -> tensor<2x2xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y,x, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<2x2xi1>) -> tensor<2x2xi1>
    return %1 : tensor<2x2xi1>
  }
}
// -----
// ReverseV2/7
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000E03F0000003F0000203F0000E03F0000C03F0000C03F0000803E0000D03F0000F03F0000F03F0000C03E0000D03F0000403F0000A03F0000603F0000E03F0000C03E0000803F0000003E0000603F000000400000B03F0000203F"> : tensor<6x1x4xf32>],
  recorded.outputs = [dense<"0x0000603F000000400000B03F0000203F0000E03F0000C03E0000803F0000003E0000D03F0000403F0000A03F0000603F0000D03F0000F03F0000F03F0000C03E0000E03F0000C03F0000C03F0000803E0000A03F0000E03F0000003F0000203F"> : tensor<6x1x4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1x4xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<6x1x4xf32> {
    %cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ReverseV2"(%arg1, %cst) : (tensor<6x1x4xf32>, tensor<2xi32>) -> tensor<6x1x4xf32>
    return %0 : tensor<6x1x4xf32>
  }
}
// -----
// ReverseV2/6
module attributes {
  recorded.inputs = [dense<[[[[10, 2, 9, 10], [4, 8, 9, 3], [9, 5, 5, 4], [4, 2, 4, 10], [9, 8, 10, 3], [7, 8, 3, 4]]], [[[4, 2, 5, 6], [7, 10, 2, 4], [5, 9, 5, 4], [7, 9, 7, 4], [7, 7, 4, 9], [8, 8, 3, 6]]]]> : tensor<2x1x6x4xui32>],
  recorded.outputs = [dense<[[[[4, 3, 8, 7], [3, 10, 8, 9], [10, 4, 2, 4], [4, 5, 5, 9], [3, 9, 8, 4], [10, 9, 2, 10]]], [[[6, 3, 8, 8], [9, 4, 7, 7], [4, 7, 9, 7], [4, 5, 9, 5], [4, 2, 10, 7], [6, 5, 2, 4]]]]> : tensor<2x1x6x4xui32>],
  tf._default_mesh = "|x=1,y=2,z=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x6x4xui32> {tf._layout = "sharding_specs:y,unsharded,unsharded,x, mesh:|x=1,y=2,z=3|*TPU", tf._mesh = "|x=1,y=2,z=3|*TPU"}) -> (tensor<2x1x6x4xui32> {tf._default_layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=1,y=2,z=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.ReverseV2"(%arg1, %cst) : (tensor<2x1x6x4xui32>, tensor<2xi64>) -> tensor<2x1x6x4xui32>
    return %0 : tensor<2x1x6x4xui32>
  }
}
