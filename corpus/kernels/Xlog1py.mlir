// Xlog1py/21
module attributes {
  recorded.inputs = [dense<"0x0000000000000080"> : tensor<f64>],
  recorded.outputs = [dense<"0x0000000000000000"> : tensor<f64>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<f64> {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f64>}> : () -> tensor<f64>
    %0 = "tf.Abs"(%cst) : (tensor<f64>) -> tensor<f64>
    %cst_0 = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %1 = "tf.AddV2"(%0, %cst_0) : (tensor<f64>, tensor<f64>) -> tensor<f64>
    %2 = "tf.Xlog1py"(%arg1, %1) : (tensor<f64>, tensor<f64>) -> tensor<f64>
    return %2 : tensor<f64>
  }
}
// -----
// Xlog1py/13
module attributes {
  recorded.inputs = [dense<"0x0000C03E0000C03F0000D03F0000B03F"> : tensor<1x2x2xf32>, dense<"0x000000BF0000B0BF"> : tensor<1x1x2xf32>],
  recorded.outputs = [dense<"0x5E0C23BE6644A1BF8A0FF7BE533D98BF"> : tensor<1x2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x2xf32> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<1x1x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1x2x2xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Xlog1py"(%arg2, %arg1) : (tensor<1x1x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    return %0 : tensor<1x2x2xf32>
  }
}
// -----
// Xlog1py/4
module attributes {
  recorded.inputs = [dense<"0x000000000000EC3F000000000000F23F000000000000E43F000000000000EC3F000000000000F23F000000000000F43F000000000000C03F000000000000F63F000000000000EC3F000000000000F63F000000000000FE3F000000000000F03F000000000000E03F000000000000E83F"> : tensor<2x1x1x7xf64>, dense<"0x000000000000E83F"> : tensor<1x1xf64>],
  recorded.outputs = [dense<"0x05AC69DC572CDE3F147C3C882C17E23F3145C387EB4DD73F05AC69DC572CDE3F147C3C882C17E23F39B28FF15A76E33F2C36A092459DB63F2B175B548BC2E43F05AC69DC572CDE3F2B175B548BC2E43F7619C23B6358E93F73AB3B3FB2A2E03F39B28FF15A76D33F3861A80D8FDCDA3F"> : tensor<2x1x1x7xf64>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x7xf64> {tf._layout = "sharding_specs:x,y,unsharded,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}, %arg2: tensor<1x1xf64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<2x1x1x7xf64> {
    %0 = "tf.Xlog1py"(%arg2, %arg1) : (tensor<1x1xf64>, tensor<2x1x1x7xf64>) -> tensor<2x1x1x7xf64>
    return %0 : tensor<2x1x1x7xf64>
  }
}
// -----
// Xlog1py/10
module attributes {
  recorded.inputs = [dense<"0x0000903F0000B03F0000003E0000C03E0000A03F0000803E0000803E0000C03F0000803F0000F03F0000003F0000B03F0000B03F0000E03F0000F03F0000B03F0000C03F000000400000F03F0000C03F0000003E0000D03F0000B03F0000203F0000203F0000C03E000000400000403F0000003F0000E03F0000F03F0000803F0000003E0000D03F0000A03F0000803E"> : tensor<9x4xf32>],
  recorded.outputs = [dense<"0x30F740BF79705DBF3A38F1BD5E0CA3BE1F994FBFBE7F64BEBE7F64BE08926ABF187231BFBC2C87BF1F99CFBE79705DBF79705DBF247C81BFBC2C87BF79705DBF08926ABF549F8CBFBC2C87BF08926ABF3A38F1BD8C0F77BF79705DBF7B94F8BE7B94F8BE5E0CA3BE549F8CBFFB420FBF1F99CFBE247C81BFBC2C87BF187231BF3B38F1BD8A0F77BF1F994FBFBE7F64BE"> : tensor<9x4xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<9x4xf32> {tf._default_layout = "sharding_specs:x,y, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<9x4xf32>}> : () -> tensor<9x4xf32>
    %0 = "tf.Xlog1py"(%cst, %arg1) : (tensor<9x4xf32>, tensor<9x4xf32>) -> tensor<9x4xf32>
    return %0 : tensor<9x4xf32>
  }
}
