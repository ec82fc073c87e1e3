// ResourceScatterAdd/2
module attributes {
  recorded.inputs = [dense<[-1, 1, 1, -1]> : tensor<4xi64>, dense<2> : tensor<i32>, dense<1> : tensor<i64>],
  recorded.outputs = [dense<[-1, 1, 2, -1]> : tensor<4xi64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4xi64>>> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<i64> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.ResourceScatterAdd"(%arg1, %0, %arg3) : (tensor<!tf_type.resource<tensor<4xi64>>>, tensor<i32>, tensor<i64>) -> ()
    return
  }
}
// -----
// ResourceScatterAdd/12
module attributes {
  recorded.inputs = [dense<[[[[7, 9, 6, 7], [4, 5, 7, 7]]], [[[9, 6, 5, 6], [10, 9, 4, 3]]]]> : tensor<2x1x2x4xui16>, dense<[[[6, 5, 10, 10], [6, 1, 4, 4]]]> : tensor<1x2x4xui16>],
  recorded.outputs = [dense<[[[[7, 9, 6, 7], [4, 5, 7, 7]]], [[[15, 11, 15, 16], [16, 10, 8, 7]]]]> : tensor<2x1x2x4xui16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x1x2x4xui16>>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<1x2x4xui16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    "tf.ResourceScatterAdd"(%arg1, %cst, %arg2) : (tensor<!tf_type.resource<tensor<2x1x2x4xui16>>>, tensor<i32>, tensor<1x2x4xui16>) -> ()
    return
  }
}
// -----
// ResourceScatterAdd/10
module attributes {
  recorded.inputs = [dense<"0x00B880BC00BF80BD00B480BC00BC00B9"> : tensor<1x8xf16>, dense<-2> : tensor<i32>, dense<"0x00C000BB00B800BC00BF00B600B900BD"> : tensor<8xf16>],
  recorded.outputs = [dense<"0x00C100C080C0C0C000C000BE80BE80BF"> : tensor<1x8xf16>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1x8xf16>>> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}, %arg3: tensor<8xf16> {tf._layout = "sharding_specs:z, mesh:|x=4,y=4,z=1|*CPU", tf._mesh = "|x=4,y=4,z=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.ResourceScatterAdd"(%arg1, %0, %arg3) : (tensor<!tf_type.resource<tensor<1x8xf16>>>, tensor<i32>, tensor<8xf16>) -> ()
    return
  }
}
// -----
// ResourceScatterAdd/0
module attributes {
  recorded.inputs = [dense<[[45, 53, -58], [-53, -67, -70], [-3, 51, -18], [48, -88, -66], [37, 43, -60], [-3, -36, -43], [58, -76, 27], [-37, 78, 58], [44, 28, -47]]> : tensor<9x3xi32>, dense<[50, -55, 4]> : tensor<3xi32>],
  recorded.outputs = [dense<[[45, 53, -58], [-53, -67, -70], [-3, 51, -18], [48, -88, -66], [40, 44, -59], [1, -37, -44], [58, -76, 27], [-37, 78, 58], [44, 25, -46]]> : tensor<9x3xi32>],
  tf._default_mesh = "|x=3,y=4,z=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<9x3xi32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=4,z=1|*TPU", tf._mesh = "|x=3,y=4,z=1|*TPU"}, %arg2: tensor<3xi32> {tf._layout = "sharding_specs:z, mesh:|x=3,y=4,z=1|*TPU", tf._mesh = "|x=3,y=4,z=1|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<9> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[[4, -1, -1], [0, -3, 1], [3, 1, 1]]> : tensor<3x3xi32>}> : () -> tensor<3x3xi32>
    "tf.ResourceScatterAdd"(%arg1, %0, %cst_0) : (tensor<!tf_type.resource<tensor<9x3xi32>>>, tensor<3xi32>, tensor<3x3xi32>) -> ()
    return
  }
}
