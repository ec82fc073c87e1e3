// WhileRegion/20
module attributes {
  recorded.inputs = [dense<"0xD4995D3E"> : tensor<1xf32>, dense<[8, 7, 8, 3]> : tensor<4xui8>],
  recorded.outputs = [dense<"0x00005042"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<4xui8> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:2 = "tf.WhileRegion"(%cst_0, %arg1) <{is_stateless = true}> ({
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<1xf32>):
      %1 = "tf.Less"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%1) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<1xf32>):
      %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %1 = "tf.AddV2"(%arg3, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %2 = "tf.Sum"(%arg2, %cst_2) <{keep_dims = true}> : (tensor<4xui8>, tensor<i32>) -> tensor<1xui8>
      %3 = "tf.Cast"(%2) : (tensor<1xui8>) -> tensor<1xf32>
      %4 = "tf.Cast"(%2) : (tensor<1xui8>) -> tensor<1xf32>
      %5 = "tf.AddV2"(%3, %4) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
      "tf.Yield"(%1, %5) : (tensor<i32>, tensor<1xf32>) -> ()
    }) : (tensor<i32>, tensor<1xf32>) -> (tensor<i32>, tensor<1xf32>)
    return %0#1 : tensor<1xf32>
  }
}
// -----
// WhileRegion/5
module attributes {
  recorded.inputs = [dense<[[[[[9, 1], [4, 1]]], [[[1, 3], [6, 7]]], [[[9, 7], [10, 2]]]], [[[[6, 6], [4, 8]]], [[[7, 4], [5, 6]]], [[[9, 10], [5, 7]]]]]> : tensor<2x3x1x2x2xui32>, dense<"0xC03FC0BE"> : tensor<2xbf16>],
  recorded.outputs = [dense<[[[[[9, 1], [4, 1]]], [[[1, 3], [6, 7]]], [[[9, 7], [10, 2]]]], [[[[6, 6], [4, 8]]], [[[7, 4], [5, 6]]], [[[9, 10], [5, 7]]]]]> : tensor<2x3x1x2x2xui32>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3x1x2x2xui32> {tf._layout = "sharding_specs:x,z,unsharded,unsharded,y, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}, %arg2: tensor<2xbf16> {tf._layout = "sharding_specs:z, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> (tensor<2x3x1x2x2xui32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,y,x, mesh:|x=2,y=2,z=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:2 = "tf.WhileRegion"(%cst_0, %arg1) <{is_stateless = true}> ({
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<2x3x1x2x2xui32>):
      %1 = "tf.Less"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%1) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<2x3x1x2x2xui32>):
      %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %1 = "tf.AddV2"(%arg3, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %cst_2 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
      %2 = "tf.Mul"(%cst_2, %arg2) : (tensor<bf16>, tensor<2xbf16>) -> tensor<2xbf16>
      "tf.Yield"(%1, %arg4) : (tensor<i32>, tensor<2x3x1x2x2xui32>) -> ()
    }) : (tensor<i32>, tensor<2x3x1x2x2xui32>) -> (tensor<i32>, tensor<2x3x1x2x2xui32>)
    return %0#1 : tensor<2x3x1x2x2xui32>
  }
}
// -----
// WhileRegion/3
module attributes {
  recorded.inputs = [dense<"0x0000803F000000800000803F000080BF000000BF000000BF0000803F0000003F000000000000000000000080000000000000803F0000803F000080BF000080BF0000803F0000003F000080BF0000003F00000080000080BF0000008000000080000000BF000000BF0000803F0000003F"> : tensor<7x2x2x1x1xf32>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<"0x000000410000008000000041000000C1000080C0000080C00000004100008040000000000000000000000080000000000000004100000041000000C1000000C10000004100008040000000C10000804000000080000000C10000008000000080000080C0000080C00000004100008040"> : tensor<7x2x2x1x1xf32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x2x2x1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded,unsharded, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> tensor<7x2x2x1x1xf32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1:2 = "tf.WhileRegion"(%cst_0, %arg1) <{is_stateless = true}> ({
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<7x2x2x1x1xf32>):
      %2 = "tf.Less"(%arg3, %0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%2) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<7x2x2x1x1xf32>):
      %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %2 = "tf.AddV2"(%arg3, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %3 = "tf.AddV2"(%arg4, %arg4) : (tensor<7x2x2x1x1xf32>, tensor<7x2x2x1x1xf32>) -> tensor<7x2x2x1x1xf32>
      %4 = "tf.Relayout"(%3) <{layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded,unsharded, mesh:|x=1,y=2|*TPU"}> : (tensor<7x2x2x1x1xf32>) -> tensor<7x2x2x1x1xf32>
      "tf.Yield"(%2, %4) : (tensor<i32>, tensor<7x2x2x1x1xf32>) -> ()
    }) : (tensor<i32>, tensor<7x2x2x1x1xf32>) -> (tensor<i32>, tensor<7x2x2x1x1xf32>)
    return %1#1 : tensor<7x2x2x1x1xf32>
  }
}
// -----
// WhileRegion/9
module attributes {
  recorded.inputs = [dense<"0x0000603F"> : tensor<f32>, dense<"0x0000A03F0000C03F000080BF0000E0BF000040BF000000BE"> : tensor<6xf32>, dense<3> : tensor<i32>],
  recorded.outputs = [dense<"0x000060BF"> : tensor<f32>, dense<"0x0000A03F0000C03F000080BF0000E0BF000040BF000000BE"> : tensor<6xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<f32>, tensor<6xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1:3 = "tf.WhileRegion"(%cst_0, %arg1, %arg2) <{is_stateless = true}> ({
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<f32>, %arg6: tensor<6xf32>):
      %2 = "tf.Less"(%arg4, %0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%2) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<f32>, %arg6: tensor<6xf32>):
      %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
      %2 = "tf.AddV2"(%arg4, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %3 = "tf.AddV2"(%arg2, %arg5) : (tensor<6xf32>, tensor<f32>) -> tensor<6xf32>
      %cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
      %4 = "tf.Transpose"(%arg2, %cst_2) : (tensor<6xf32>, tensor<1xi32>) -> tensor<6xf32>
      %cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
      %5 = "tf.Relayout"(%cst_3) <{layout = "sharding_specs: mesh:|x=3,y=2|*CPU"}> : (tensor<i32>) -> tensor<i32>
      %6 = "tf.Sum"(%4, %5) <{keep_dims = false}> : (tensor<6xf32>, tensor<i32>) -> tensor<f32>
      "tf.Yield"(%2, %6, %4) : (tensor<i32>, tensor<f32>, tensor<6xf32>) -> ()
    }) : (tensor<i32>, tensor<f32>, tensor<6xf32>) -> (tensor<i32>, tensor<f32>, tensor<6xf32>)
    return %1#1, %1#2 : tensor<f32>, tensor<6xf32>
  }
}
