// CaseRegion/6
module attributes {
  recorded.inputs = [dense<[[true, true, true, false, true, true, false, false], [true, false, false, false, true, true, false, true], [false, true, false, false, true, true, false, false], [true, false, true, false, false, true, false, false]]> : tensor<4x8xi1>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<[[true, true, true, false, true, true, false, false], [true, false, false, false, true, true, false, true], [false, true, false, false, true, true, false, false], [true, false, true, false, false, true, false, false]]> : tensor<4x8xi1>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x8xi1> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<4x8xi1> {
    %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.CaseRegion"(%1) <{is_stateless = true}> ({
      %3 = "tf.Neg"(%arg2) : (tensor<i32>) -> tensor<i32>
      %4 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:x,y, mesh:|x=2,y=4|*CPU"}> : (tensor<4x8xi1>) -> tensor<4x8xi1>
      "tf.Yield"(%4) : (tensor<4x8xi1>) -> ()
    }) : (tensor<i32>) -> tensor<4x8xi1>
    return %2 : tensor<4x8xi1>
  }
}
// -----
// CaseRegion/4
module attributes {
  recorded.inputs = [dense<[true, true, true, false]> : tensor<4xi1>, dense<[false, true, false, true]> : tensor<4xi1>, dense<"0xFEF7513FB725CB3F"> : tensor<2xf32>, dense<"0x658641BF435492BF"> : tensor<2xf32>],
  recorded.outputs = [dense<[false, true, false, true]> : tensor<4xi1>, dense<[false, true, false, true]> : tensor<4xi1>, dense<"0xFEF7513FB725CB3F"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi1> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<4xi1>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg4: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4xi1> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.CaseRegion"(%cst) <{is_stateless = false}> ({
      %2 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<4xi1>>>) -> tensor<4xi1>
      %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}> : (tensor<4xi1>) -> tensor<4xi1>
      "tf.Yield"(%3) : (tensor<4xi1>) -> ()
    }, {
      "tf.AssignAddVariableOp"(%arg3, %arg4) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
      %2 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}> : (tensor<4xi1>) -> tensor<4xi1>
      "tf.Yield"(%2) : (tensor<4xi1>) -> ()
    }, {
      "tf.Yield"(%arg1) : (tensor<4xi1>) -> ()
    }) : (tensor<i32>) -> tensor<4xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}> : (tensor<4xi1>) -> tensor<4xi1>
    return %1 : tensor<4xi1>
  }
}
// -----
// CaseRegion/18
module attributes {
  recorded.inputs = [dense<"0x9EF5ACBF"> : tensor<f32>, dense<[[true, true, false, false]]> : tensor<1x4xi1>, dense<1> : tensor<i32>, dense<"0x1E92493FC47F823F43CBA03F73B06DBF"> : tensor<4x1xf32>, dense<"0xBE5B343F65C197BF965762BEC953A93E"> : tensor<4x1xf32>, dense<"0xC08829BFD68D4CBF68EDF93DBC53FDBF"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0x78D6B3BE"> : tensor<f32>, dense<[[true, true, false, false]]> : tensor<1x4xi1>, dense<"0xBE5B343F65C197BF965762BEC953A93E"> : tensor<4x1xf32>, dense<"0xC08829BFD68D4CBF68EDF93DBC53FDBF"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=4,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg2: tensor<1x4xi1> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg4: tensor<4x1xf32> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg5: tensor<!tf_type.resource<tensor<4x1xf32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}, %arg6: tensor<!tf_type.resource<tensor<4x1xf32>>> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=2,y=4,z=2|*CPU", tf._mesh = "|x=2,y=4,z=2|*CPU"}) -> (tensor<f32>, tensor<1x4xi1>) {
    %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg3, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2:2 = "tf.CaseRegion"(%1) <{is_stateless = false}> ({
      %4 = "tf.Relayout"(%arg4) <{layout = "sharding_specs:z,unsharded, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<4x1xf32>) -> tensor<4x1xf32>
      %5 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<4x1xf32>>>) -> tensor<4x1xf32>
      %6 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<4x1xf32>>>) -> tensor<4x1xf32>
      %7 = "tf.Cast"(%arg3) : (tensor<i32>) -> tensor<f32>
      %8 = "tf.AddV2"(%7, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "tf.Yield"(%8, %arg2) : (tensor<f32>, tensor<1x4xi1>) -> ()
    }, {
      %4 = "tf.AddV2"(%arg1, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "tf.Yield"(%4, %arg2) : (tensor<f32>, tensor<1x4xi1>) -> ()
    }) : (tensor<i32>) -> (tensor<f32>, tensor<1x4xi1>)
    %3 = "tf.Relayout"(%2#1) <{layout = "sharding_specs:unsharded,z, mesh:|x=2,y=4,z=2|*CPU"}> : (tensor<1x4xi1>) -> tensor<1x4xi1>
    return %2#0, %3 : tensor<f32>, tensor<1x4xi1>
  }
}
// -----
// CaseRegion/9
module attributes {
  recorded.inputs = [dense<[[[[2, 4, 9, 9]], [[5, 4, 4, 3]], [[10, 7, 6, 6]], [[9, 2, 5, 7]], [[9, 6, 7, 7]], [[3, 8, 3, 8]]], [[[9, 8, 6, 4]], [[10, 4, 10, 7]], [[5, 10, 5, 5]], [[5, 3, 10, 9]], [[8, 9, 2, 4]], [[2, 5, 10, 10]]], [[[7, 10, 3, 1]], [[5, 3, 8, 2]], [[2, 3, 10, 6]], [[5, 2, 9, 4]], [[8, 9, 8, 6]], [[5, 8, 7, 8]]], [[[9, 9, 4, 10]], [[10, 8, 5, 10]], [[5, 2, 5, 9]], [[8, 4, 5, 10]], [[9, 5, 5, 7]], [[7, 10, 3, 4]]], [[[10, 5, 3, 5]], [[2, 7, 8, 8]], [[8, 10, 5, 6]], [[5, 4, 10, 6]], [[9, 9, 6, 8]], [[3, 4, 7, 9]]], [[[3, 3, 9, 3]], [[2, 10, 5, 8]], [[6, 5, 3, 10]], [[8, 3, 2, 2]], [[8, 4, 7, 5]], [[10, 8, 6, 10]]]]> : tensor<6x6x1x4xui16>, dense<-7> : tensor<i32>, dense<"0x00BA00B600BF00BA00BD00BA00B800B900BD00BD80BD00BF80BD00B800BD00BF00BA80BF"> : tensor<1x3x6xf16>, dense<"0x00BE00B400B400B480BF00B000B600B900BB80BE00BB80BC00B000B080BC00C000BC00BD"> : tensor<1x3x6xf16>],
  recorded.outputs = [dense<[[[[2, 4, 9, 9]], [[5, 4, 4, 3]], [[10, 7, 6, 6]], [[9, 2, 5, 7]], [[9, 6, 7, 7]], [[3, 8, 3, 8]]], [[[9, 8, 6, 4]], [[10, 4, 10, 7]], [[5, 10, 5, 5]], [[5, 3, 10, 9]], [[8, 9, 2, 4]], [[2, 5, 10, 10]]], [[[7, 10, 3, 1]], [[5, 3, 8, 2]], [[2, 3, 10, 6]], [[5, 2, 9, 4]], [[8, 9, 8, 6]], [[5, 8, 7, 8]]], [[[9, 9, 4, 10]], [[10, 8, 5, 10]], [[5, 2, 5, 9]], [[8, 4, 5, 10]], [[9, 5, 5, 7]], [[7, 10, 3, 4]]], [[[10, 5, 3, 5]], [[2, 7, 8, 8]], [[8, 10, 5, 6]], [[5, 4, 10, 6]], [[9, 9, 6, 8]], [[3, 4, 7, 9]]], [[[3, 3, 9, 3]], [[2, 10, 5, 8]], [[6, 5, 3, 10]], [[8, 3, 2, 2]], [[8, 4, 7, 5]], [[10, 8, 6, 10]]]]> : tensor<6x6x1x4xui16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x6x1x4xui16> {tf._layout = "sharding_specs:x,unsharded,unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<1x3x6xf16> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg4: tensor<1x3x6xf16> {tf._layout = "sharding_specs:unsharded,unsharded,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6x6x1x4xui16> {
    %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.CaseRegion"(%1) <{is_stateless = true}> ({
      %3 = "tf.Relayout"(%arg2) <{layout = "sharding_specs: mesh:|x=3,y=2|*CPU"}> : (tensor<i32>) -> tensor<i32>
      %4 = "tf.Neg"(%arg3) : (tensor<1x3x6xf16>) -> tensor<1x3x6xf16>
      %5 = "tf.Mul"(%arg4, %4) : (tensor<1x3x6xf16>, tensor<1x3x6xf16>) -> tensor<1x3x6xf16>
      %6 = "tf.AddV2"(%arg1, %arg1) : (tensor<6x6x1x4xui16>, tensor<6x6x1x4xui16>) -> tensor<6x6x1x4xui16>
      "tf.Yield"(%6) : (tensor<6x6x1x4xui16>) -> ()
    }, {
      %3 = "tf.Mul"(%arg2, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %4 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded,x,unsharded,y, mesh:|x=3,y=2|*CPU"}> : (tensor<6x6x1x4xui16>) -> tensor<6x6x1x4xui16>
      "tf.Yield"(%4) : (tensor<6x6x1x4xui16>) -> ()
    }) : (tensor<i32>) -> tensor<6x6x1x4xui16>
    return %2 : tensor<6x6x1x4xui16>
  }
}
