// Case/20
module attributes {
  recorded.inputs = [dense<"0x000000000000F6BF0000000000000080000000000000F4BF000000000000F43F000000000000C0BF0000000000000080000000000000F63F000000000000FA3F"> : tensor<4xcomplex<f64>>, dense<1> : tensor<i32>],
  recorded.outputs = [dense<"0x00000000000006C0000000000000008000000000000004C00000000000000440000000000000D0BF000000000000008000000000000006400000000000000A40"> : tensor<4xcomplex<f64>>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Case"(%1, %arg1) <{branches = [@body1, @body2], is_stateless = true}> : (tensor<i32>, tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %2 : tensor<4xcomplex<f64>>
  }
  func.func private @body1(%arg0: tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>> {
    %0 = "tf.AddV2"(%arg0, %arg0) : (tensor<4xcomplex<f64>>, tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %0 : tensor<4xcomplex<f64>>
  }
  func.func private @body2(%arg0: tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<[(1.000000e+00,0.000000e+00), (-1.000000e+00,0.000000e+00), (-1.000000e+00,0.000000e+00), (-1.000000e+00,0.000000e+00)]> : tensor<4xcomplex<f64>>}> : () -> tensor<4xcomplex<f64>>
    %0 = "tf.AddV2"(%arg0, %cst) : (tensor<4xcomplex<f64>>, tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=4|*CPU"}> : (tensor<4xcomplex<f64>>) -> tensor<4xcomplex<f64>>
    return %1 : tensor<4xcomplex<f64>>
  }
}
// -----
// Case/11
module attributes {
  recorded.inputs = [dense<"0x0000803F"> : tensor<f32>, dense<[[1, -1, 0, 1, -1], [-1, 0, -1, -1, -1]]> : tensor<2x5xi16>, dense<"0x000000000000D0BF000000000000E03F000000000000E0BF000000000000E03F0000000000000080000000000000E0BF0000000000000000000000000000D0BF"> : tensor<2x2xcomplex<f64>>, dense<"0x0000003F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000C03F"> : tensor<f32>, dense<[[2, -2, 0, 2, -2], [-2, 0, -2, -2, -2]]> : tensor<2x5xi16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2x5xi16> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg3: tensor<2x2xcomplex<f64>> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg4: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<f32>, tensor<2x5xi16>) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0:2 = "tf.Case"(%cst, %arg2, %arg3, %arg1, %arg4) <{branches = [@body1], is_stateless = true}> : (tensor<i32>, tensor<2x5xi16>, tensor<2x2xcomplex<f64>>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<2x5xi16>)
    %1 = "tf.Relayout"(%0#0) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<f32>) -> tensor<f32>
    %2 = "tf.Relayout"(%0#1) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<2x5xi16>) -> tensor<2x5xi16>
    return %1, %2 : tensor<f32>, tensor<2x5xi16>
  }
  func.func private @body1(%arg0: tensor<2x5xi16>, %arg1: tensor<2x2xcomplex<f64>>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> (tensor<f32>, tensor<2x5xi16>) {
    %0 = "tf.Cast"(%arg0) : (tensor<2x5xi16>) -> tensor<2x5xcomplex<f64>>
    %1 = "tf.MatMul"(%0, %arg1) <{transpose_a = true, transpose_b = false}> : (tensor<2x5xcomplex<f64>>, tensor<2x2xcomplex<f64>>) -> tensor<5x2xcomplex<f64>>
    %2 = "tf.AddV2"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}> : (tensor<f32>) -> tensor<f32>
    %4 = "tf.AddV2"(%arg0, %arg0) : (tensor<2x5xi16>, tensor<2x5xi16>) -> tensor<2x5xi16>
    return %3, %4 : tensor<f32>, tensor<2x5xi16>
  }
}
// -----
// Case/9
module attributes {
  recorded.inputs = [dense<"0x00000040000010410000E0C00000E0C00000C0C0000060C1000000C000000041000060C10000A0400000C0C00000803F0000803F000060C100004041000030C1"> : tensor<2x4xcomplex<f32>>, dense<"0x000080BF0000803F000050410000804000000041000010C1000030410000E0C00000C0C000004041000050C1000080BF"> : tensor<6x2xf32>],
  recorded.outputs = [dense<"0x00000040000010410000E0C00000E0C00000C0C0000060C1000000C000000041000060C10000A0400000C0C00000803F0000803F000060C100004041000030C1"> : tensor<2x4xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xcomplex<f32>> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<6x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<-3> : tensor<i32>}> : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%cst, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Case"(%1, %arg1, %arg2) <{branches = [@body1, @body2, @body3], is_stateless = true}> : (tensor<i32>, tensor<2x4xcomplex<f32>>, tensor<6x2xf32>) -> tensor<2x4xcomplex<f32>>
    return %2 : tensor<2x4xcomplex<f32>>
  }
  func.func private @body1(%arg0: tensor<2x4xcomplex<f32>>, %arg1: tensor<6x2xf32>) -> tensor<2x4xcomplex<f32>> {
    %0 = "tf.AddV2"(%arg0, %arg0) : (tensor<2x4xcomplex<f32>>, tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    return %0 : tensor<2x4xcomplex<f32>>
  }
  func.func private @body2(%arg0: tensor<2x4xcomplex<f32>>, %arg1: tensor<6x2xf32>) -> tensor<2x4xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<-3.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %0 = "tf.Mul"(%arg1, %cst) : (tensor<6x2xf32>, tensor<1x1xf32>) -> tensor<6x2xf32>
    %cst_0 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tf.Transpose"(%0, %cst_0) : (tensor<6x2xf32>, tensor<2xi32>) -> tensor<2x6xf32>
    return %arg0 : tensor<2x4xcomplex<f32>>
  }
  func.func private @body3(%arg0: tensor<2x4xcomplex<f32>>, %arg1: tensor<6x2xf32>) -> tensor<2x4xcomplex<f32>> {
    %0 = "tf.Neg"(%arg0) : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    %1 = "tf.AddV2"(%0, %0) : (tensor<2x4xcomplex<f32>>, tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    return %1 : tensor<2x4xcomplex<f32>>
  }
}
// -----
// Case/12
module attributes {
  recorded.inputs = [dense<"0x0000E0BF000000C00000B0BF0000E0BF000080BE0000C0BF000080BF000000BF"> : tensor<4x2xf32>, dense<-6> : tensor<i32>, dense<"0x000080BF0000C0BE0000E0BF000080BF000090BF000000C00000B0BF000000BE0000C0BF0000D0BF0000D0BF000040BF000060BF0000E0BF000020BF000000BF0000F0BF0000A0BF"> : tensor<6x3xf32>, dense<"0x000000C00000C0BE0000C0BF000000BF000000BE0000F0BF000000C00000A0BF0000E0BF000000C0000060BF0000F0BF0000C0BF000000BE000080BF000020BF0000C0BF000000BF"> : tensor<6x3xf32>, dense<"0x0000E0BF000060BF000060BF0000C0BF000000C0000020BF"> : tensor<3x1x2xf32>],
  recorded.outputs = [dense<"0x000060C0000080C0000030C0000060C0000000BF000040C0000000C0000080BF"> : tensor<4x2xf32>, dense<"0x000080BF0000C0BE0000E0BF000080BF000090BF000000C00000B0BF000000BE0000C0BF0000D0BF0000D0BF000040BF000060BF0000E0BF000020BF000000BF0000F0BF0000A0BF"> : tensor<6x3xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg3: tensor<!tf_type.resource<tensor<6x3xf32>>> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg4: tensor<6x3xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg5: tensor<3x1x2xf32> {tf._layout = "sharding_specs:y,unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<4x2xf32> {
    %cst = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.FloorMod"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "tf.Case"(%1, %arg3, %arg4, %arg1, %arg5) <{branches = [@body1, @body2], is_stateless = false}> : (tensor<i32>, tensor<!tf_type.resource<tensor<6x3xf32>>>, tensor<6x3xf32>, tensor<4x2xf32>, tensor<3x1x2xf32>) -> tensor<4x2xf32>
    %3 = "tf.Relayout"(%2) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU"}> : (tensor<4x2xf32>) -> tensor<4x2xf32>
    return %3 : tensor<4x2xf32>
  }
  func.func private @body1(%arg0: tensor<!tf_type.resource<tensor<6x3xf32>>>, %arg1: tensor<6x3xf32>, %arg2: tensor<4x2xf32>, %arg3: tensor<3x1x2xf32>) -> tensor<4x2xf32> {
    "tf.AssignAddVariableOp"(%arg0, %arg1) : (tensor<!tf_type.resource<tensor<6x3xf32>>>, tensor<6x3xf32>) -> ()
    %0 = "tf.Neg"(%arg1) : (tensor<6x3xf32>) -> tensor<6x3xf32>
    %1 = "tf.AddV2"(%arg2, %arg2) : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
    return %1 : tensor<4x2xf32>
  }
  func.func private @body2(%arg0: tensor<!tf_type.resource<tensor<6x3xf32>>>, %arg1: tensor<6x3xf32>, %arg2: tensor<4x2xf32>, %arg3: tensor<3x1x2xf32>) -> tensor<4x2xf32> {
    %0 = "tf.Mul"(%arg2, %arg3) : (tensor<4x2xf32>, tensor<3x1x2xf32>) -> tensor<3x4x2xf32>
    %cst = "tf.Const"() <{value = dense<[[0.000000e+00, 2.000000e+00, 0.000000e+00, -1.000000e+00], [-3.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]]> : tensor<2x4xf32>}> : () -> tensor<2x4xf32>
    %1 = "tf.MatMul"(%arg2, %cst) <{transpose_a = false, transpose_b = false}> : (tensor<4x2xf32>, tensor<2x4xf32>) -> tensor<4x4xf32>
    %2 = "tf.AddV2"(%arg2, %arg2) : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x2xf32>
    return %2 : tensor<4x2xf32>
  }
}
