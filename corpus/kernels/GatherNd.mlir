// GatherNd/0
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000F03F0000E03F"> : tensor<3xf32>, dense<[7]> : tensor<1xi32>],
  recorded.outputs = [dense<"0x0000F03F"> : tensor<f32>],
  tf._default_mesh = "|x=1,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2,z=3|*CPU", tf._mesh = "|x=1,y=2,z=3|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=2,z=3|*CPU", tf._mesh = "|x=1,y=2,z=3|*CPU"}) -> tensor<f32> {
    %cst = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %1 = "tf.GatherNd"(%arg1, %0) : (tensor<3xf32>, tensor<1xi32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
}
// -----
// GatherNd/9
module attributes {
  recorded.inputs = [dense<[-8, -9, -3, -4, 9, 3, 3, -5, -5]> : tensor<9xi16>, dense<[3]> : tensor<1xi32>],
  recorded.outputs = [dense<-4> : tensor<i16>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xi16> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<i16> {
    %cst = "tf.Const"() <{value = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %1 = "tf.GatherNd"(%arg1, %0) : (tensor<9xi16>, tensor<1xi32>) -> tensor<i16>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs: mesh:|x=3,y=3|*CPU"}> : (tensor<i16>) -> tensor<i16>
    return %2 : tensor<i16>
  }
}
// -----
// GatherNd/15
module attributes {
  recorded.inputs = [dense<[[6], [30]]> : tensor<2x1xui32>, dense<[-78]> : tensor<1xi32>],
  recorded.outputs = [dense<[6]> : tensor<1xui32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1xui32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<1xui32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %1 = "tf.GatherNd"(%arg1, %0) : (tensor<2x1xui32>, tensor<1xi32>) -> tensor<1xui32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xui32>) -> tensor<1xui32>
    return %2 : tensor<1xui32>
  }
}
// -----
// GatherNd/6
module attributes {
  recorded.inputs = [dense<"0x241B98BF"> : tensor<1x1xf32>, dense<[[-2], [-8], [-2], [5], [-2], [7]]> : tensor<6x1xi64>],
  recorded.outputs = [dense<"0x241B98BF241B98BF241B98BF241B98BF241B98BF241B98BF"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<6x1xi64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<6x1xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<6x1xi64>, tensor<1xi64>) -> tensor<6x1xi64>
    %1 = "tf.GatherNd"(%arg1, %0) : (tensor<1x1xf32>, tensor<6x1xi64>) -> tensor<6x1xf32>
    return %1 : tensor<6x1xf32>
  }
}
