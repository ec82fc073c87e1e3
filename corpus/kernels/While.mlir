// While/16
module attributes {
  recorded.inputs = [dense<"0xF34DDFBFDDB3E5BFB0BAA7BE78EDF63F"> : tensor<1x2xcomplex<f32>>],
  recorded.outputs = [dense<"0xF34DDFBFDDB3E5BFB0BAA7BE78EDF63F"> : tensor<1x2xcomplex<f32>>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xcomplex<f32>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<1x2xcomplex<f32>> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:4 = "tf.While"(%cst_0, %arg1, %cst, %arg1) <{body = @body2, cond = @body1, is_stateless = true}> : (tensor<i32>, tensor<1x2xcomplex<f32>>, tensor<i32>, tensor<1x2xcomplex<f32>>) -> (tensor<i32>, tensor<1x2xcomplex<f32>>, tensor<i32>, tensor<1x2xcomplex<f32>>)
    return %0#1 : tensor<1x2xcomplex<f32>>
  }
  func.func private @body1(%arg0: tensor<i32>, %arg1: tensor<1x2xcomplex<f32>>, %arg2: tensor<i32>, %arg3: tensor<1x2xcomplex<f32>>) -> tensor<i1> {
    %0 = "tf.Less"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
  func.func private @body2(%arg0: tensor<i32>, %arg1: tensor<1x2xcomplex<f32>>, %arg2: tensor<i32>, %arg3: tensor<1x2xcomplex<f32>>) -> (tensor<i32>, tensor<1x2xcomplex<f32>>, tensor<i32>, tensor<1x2xcomplex<f32>>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Relayout"(%arg3) <{layout = "sharding_specs:x,unsharded, mesh:|x=1|*CPU"}> : (tensor<1x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    return %0, %1, %arg2, %arg3 : tensor<i32>, tensor<1x2xcomplex<f32>>, tensor<i32>, tensor<1x2xcomplex<f32>>
  }
}
// -----
// While/11
module attributes {
  recorded.inputs = [dense<"0x000070C100005041000030C1"> : tensor<3xf32>, dense<"0x00C500BC00CB80CA80CA00C000C400BC0046004B804A00CA00470046804B00C900490044"> : tensor<6x3xf16>],
  recorded.outputs = [dense<"0x000070C100005041000030C1"> : tensor<3xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}, %arg2: tensor<6x3xf16> {tf._layout = "sharding_specs:y,x, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<3xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:4 = "tf.While"(%cst_0, %arg1, %cst, %arg2) <{body = @body2, cond = @body1, is_stateless = true}> : (tensor<i32>, tensor<3xf32>, tensor<i32>, tensor<6x3xf16>) -> (tensor<i32>, tensor<3xf32>, tensor<i32>, tensor<6x3xf16>)
    %1 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:x, mesh:|x=3,y=3|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func private @body1(%arg0: tensor<i32>, %arg1: tensor<3xf32>, %arg2: tensor<i32>, %arg3: tensor<6x3xf16>) -> tensor<i1> {
    %0 = "tf.Less"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
  func.func private @body2(%arg0: tensor<i32>, %arg1: tensor<3xf32>, %arg2: tensor<i32>, %arg3: tensor<6x3xf16>) -> (tensor<i32>, tensor<3xf32>, tensor<i32>, tensor<6x3xf16>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.Transpose"(%arg3, %cst_0) : (tensor<6x3xf16>, tensor<2xi32>) -> tensor<3x6xf16>
    %2 = "tf.Mul"(%1, %1) : (tensor<3x6xf16>, tensor<3x6xf16>) -> tensor<3x6xf16>
    return %0, %arg1, %arg2, %arg3 : tensor<i32>, tensor<3xf32>, tensor<i32>, tensor<6x3xf16>
  }
}
// -----
// While/4
module attributes {
  recorded.inputs = [dense<"0x000020410000803F000080C1000010C1"> : tensor<4xf32>, dense<"0x0049003C00C000470042804B00C400C800CC80C800C28049004800C600C8004A004A00C2003C00CB80CA004500C900C700C800CC004C00490045804B804B004500CA00C500C600CB"> : tensor<2x6x3xf16>, dense<"0x00C2004C00CB804A80C8004A"> : tensor<2x1x3xf16>, dense<"0x0000C0C0000070C100000041000000C0"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x00008040000060C1000000C1000030C1"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<2x6x3xf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg3: tensor<2x1x3xf16> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg4: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4xf32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:6 = "tf.While"(%cst_0, %arg1, %cst, %arg2, %arg3, %arg4) <{body = @body2, cond = @body1, is_stateless = true}> : (tensor<i32>, tensor<4xf32>, tensor<i32>, tensor<2x6x3xf16>, tensor<2x1x3xf16>, tensor<4xf32>) -> (tensor<i32>, tensor<4xf32>, tensor<i32>, tensor<2x6x3xf16>, tensor<2x1x3xf16>, tensor<4xf32>)
    %1 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
  func.func private @body1(%arg0: tensor<i32>, %arg1: tensor<4xf32>, %arg2: tensor<i32>, %arg3: tensor<2x6x3xf16>, %arg4: tensor<2x1x3xf16>, %arg5: tensor<4xf32>) -> tensor<i1> {
    %0 = "tf.Less"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
  func.func private @body2(%arg0: tensor<i32>, %arg1: tensor<4xf32>, %arg2: tensor<i32>, %arg3: tensor<2x6x3xf16>, %arg4: tensor<2x1x3xf16>, %arg5: tensor<4xf32>) -> (tensor<i32>, tensor<4xf32>, tensor<i32>, tensor<2x6x3xf16>, tensor<2x1x3xf16>, tensor<4xf32>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.Neg"(%arg3) : (tensor<2x6x3xf16>) -> tensor<2x6x3xf16>
    %2 = "tf.AddV2"(%arg4, %arg3) : (tensor<2x1x3xf16>, tensor<2x6x3xf16>) -> tensor<2x6x3xf16>
    %3 = "tf.AddV2"(%arg1, %arg5) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    return %0, %3, %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<4xf32>, tensor<i32>, tensor<2x6x3xf16>, tensor<2x1x3xf16>, tensor<4xf32>
  }
}
// -----
// While/2
module attributes {
  recorded.inputs = [dense<[[10, 4, 8, 6], [7, 8, 4, 4], [5, 5, 4, 3], [9, 9, 7, 8], [8, 2, 10, 9], [10, 4, 4, 3]]> : tensor<6x4xui32>, dense<[[1, 5, 4, 10], [5, 8, 7, 6], [2, 2, 3, 2], [2, 5, 4, 3], [10, 2, 5, 7], [2, 4, 7, 7]]> : tensor<6x4xui32>, dense<[[9, 8, 9, 8], [5, 3, 2, 10], [7, 6, 3, 6], [9, 6, 9, 9], [3, 9, 3, 3], [4, 9, 7, 8]]> : tensor<6x4xui32>],
  recorded.outputs = [dense<[[20, 8, 16, 12], [14, 16, 8, 8], [10, 10, 8, 6], [18, 18, 14, 16], [16, 4, 20, 18], [20, 8, 8, 6]]> : tensor<6x4xui32>, dense<[[11, 9, 12, 16], [12, 16, 11, 10], [7, 7, 7, 5], [11, 14, 11, 11], [18, 4, 15, 16], [12, 8, 11, 10]]> : tensor<6x4xui32>, dense<[[19, 12, 17, 14], [12, 11, 6, 14], [12, 11, 7, 9], [18, 15, 16, 17], [11, 11, 13, 12], [14, 13, 11, 11]]> : tensor<6x4xui32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xui32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<!tf_type.resource<tensor<6x4xui32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<6x4xui32>>> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<6x4xui32> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0:6 = "tf.While"(%cst_0, %arg1, %cst, %arg2, %arg3, %arg1) <{body = @body2, cond = @body1, is_stateless = false}> : (tensor<i32>, tensor<6x4xui32>, tensor<i32>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<6x4xui32>) -> (tensor<i32>, tensor<6x4xui32>, tensor<i32>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<6x4xui32>)
    return %0#1 : tensor<6x4xui32>
  }
  func.func private @body1(%arg0: tensor<i32>, %arg1: tensor<6x4xui32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.resource<tensor<6x4xui32>>>, %arg4: tensor<!tf_type.resource<tensor<6x4xui32>>>, %arg5: tensor<6x4xui32>) -> tensor<i1> {
    %0 = "tf.Less"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    return %0 : tensor<i1>
  }
  func.func private @body2(%arg0: tensor<i32>, %arg1: tensor<6x4xui32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.resource<tensor<6x4xui32>>>, %arg4: tensor<!tf_type.resource<tensor<6x4xui32>>>, %arg5: tensor<6x4xui32>) -> (tensor<i32>, tensor<6x4xui32>, tensor<i32>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<6x4xui32>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.AssignAddVariableOp"(%arg3, %arg1) : (tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<6x4xui32>) -> ()
    "tf.AssignAddVariableOp"(%arg4, %arg5) : (tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<6x4xui32>) -> ()
    %1 = "tf.AddV2"(%arg1, %arg5) : (tensor<6x4xui32>, tensor<6x4xui32>) -> tensor<6x4xui32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,y, mesh:|x=3,y=2|*CPU"}> : (tensor<6x4xui32>) -> tensor<6x4xui32>
    return %0, %2, %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<6x4xui32>, tensor<i32>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<!tf_type.resource<tensor<6x4xui32>>>, tensor<6x4xui32>
  }
}
