// ResourceScatterUpdate/5
module attributes {
  recorded.inputs = [dense<[[3, 4], [5, 2], [9, 4], [3, 9]]> : tensor<4x2xui64>, dense<[[6, 2], [8, 8], [5, 10], [9, 6]]> : tensor<4x2xui64>],
  recorded.outputs = [dense<[[8, 8], [9, 6], [6, 2], [5, 10]]> : tensor<4x2xui64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x2xui64>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4x2xui64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[2, 0, 3, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    "tf.ResourceScatterUpdate"(%arg1, %cst, %arg2) : (tensor<!tf_type.resource<tensor<4x2xui64>>>, tensor<4xi32>, tensor<4x2xui64>) -> ()
    return
  }
}
// -----
// ResourceScatterUpdate/14
module attributes {
  recorded.inputs = [dense<"0x000040BF000000BF0000D0BF0000A0BF000040BF0000B0BF000000C0000000C0"> : tensor<1x4xcomplex<f32>>, dense<"0x0000D0BF000040BF000020BF0000B0BF0000C0BE000080BF000000BF0000F0BF"> : tensor<1x4xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000D0BF000040BF000020BF0000B0BF0000C0BE000080BF000000BF0000F0BF"> : tensor<1x4xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<1x4xcomplex<f32>>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<1x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    "tf.ResourceScatterUpdate"(%arg1, %cst, %arg2) : (tensor<!tf_type.resource<tensor<1x4xcomplex<f32>>>>, tensor<1xi32>, tensor<1x4xcomplex<f32>>) -> ()
    return
  }
}
// -----
// ResourceScatterUpdate/16
module attributes {
  recorded.inputs = [dense<"0x625C79BCDCF0EC3FCC23C423D8BAD4BF86AE8A61CAB7E4BF3A6900A0B206F7BF040D35ADBC40DBBFD41B7DBD4289E6BFA4CE584DC31BD6BF38A678ABF7F3C8BF"> : tensor<2x4xf64>, dense<"0xE0339607D01BD4BFB280E7B51F69F33F08189CBF4932CBBF7B7F6A5C5864F8BF9875D273848EEE3F12057F26C285F2BFEA3537A2849CE63F5834618401B8D63F"> : tensor<2x4xf64>],
  recorded.outputs = [dense<"0x9875D273848EEE3F12057F26C285F2BFEA3537A2849CE63F5834618401B8D63FE0339607D01BD4BFB280E7B51F69F33F08189CBF4932CBBF7B7F6A5C5864F8BF"> : tensor<2x4xf64>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<2x4xf64>>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}, %arg2: tensor<2x4xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    "tf.ResourceScatterUpdate"(%arg1, %cst, %arg2) : (tensor<!tf_type.resource<tensor<2x4xf64>>>, tensor<2xi32>, tensor<2x4xf64>) -> ()
    return
  }
}
// -----
// ResourceScatterUpdate/2
module attributes {
  recorded.inputs = [dense<"0xD993493D495769BD565DBD3E561AF9BF69334DBF5F5EEABFC06883BEDCFEB33EB4BB3D3FF1BAFF3FC3A1803FAA2A77BE0EF5BEBFCAE8A93F479C7CBE7972F43E"> : tensor<4x4xf32>, dense<[4, -1]> : tensor<2xi32>, dense<"0x301BB43F42CDD1BFC500473F2D92A3BF8953F13F30F1D33FE4FF6BBFF041A93F"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0xD993493D495769BD565DBD3E561AF9BF69334DBF5F5EEABFC06883BEDCFEB33E8953F13F30F1D33FE4FF6BBFF041A93F301BB43F42CDD1BFC500473F2D92A3BF"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x4xf32>>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg3: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    "tf.ResourceScatterUpdate"(%arg1, %0, %arg3) : (tensor<!tf_type.resource<tensor<4x4xf32>>>, tensor<2xi32>, tensor<2x4xf32>) -> ()
    return
  }
}
