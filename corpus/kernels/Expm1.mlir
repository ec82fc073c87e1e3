// Expm1/22
module attributes {
  recorded.inputs = [dense<"0x0000003E0000B0BF0000E0BF0000403F0000D03F000080BE0000403F000080BF0000903F000000BF0000003F0000603F"> : tensor<6xcomplex<f32>>],
  recorded.outputs = [dense<"0x7F9047BF8C458EBF33735FBF7896F23D2DEA7A4067D2A0BF8445133EB904E4BFA400DA3FA405BDBF90C1683DC4FAA13F"> : tensor<6xcomplex<f32>>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xcomplex<f32>> {tf._layout = "sharding_specs:y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<6xcomplex<f32>> {
    %0 = "tf.Expm1"(%arg1) : (tensor<6xcomplex<f32>>) -> tensor<6xcomplex<f32>>
    return %0 : tensor<6xcomplex<f32>>
  }
}
// -----
// Expm1/10
module attributes {
  recorded.inputs = [dense<"0x000000000000F0BF000000000000F4BF00000000000000C0000000000000FCBF000000000000E8BF000000000000E4BF000000000000E4BF000000000000F6BF"> : tensor<2x2xcomplex<f64>>],
  recorded.outputs = [dense<"0xE4915114B949ECBFADD40D92D957D6BFEE4340C7CE62F0BFF24B8F4AA60BC1BFBA00D518E0BDE3BFCCC04F5737B0D1BFB63EAD6AEFAAECBFD941F28F14CDE0BF"> : tensor<2x2xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xcomplex<f64>> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}) -> tensor<2x2xcomplex<f64>> {
    %0 = "tf.Expm1"(%arg1) : (tensor<2x2xcomplex<f64>>) -> tensor<2x2xcomplex<f64>>
    return %0 : tensor<2x2xcomplex<f64>>
  }
}
// -----
// Expm1/14
module attributes {
  recorded.inputs = [dense<"0xC0C060C15041C0C0E04040C010C100C1804050410041004180BF20C1304150C1"> : tensor<4x4xbf16>],
  recorded.outputs = [dense<"0x7BBF7BBF56427BBF564273BF7BBF7BBF564256425642564222BF7BBF56427BBF"> : tensor<4x4xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4x4xbf16> {
    %cst = "tf.Const"() <{value = dense<-4.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %cst_0 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<4x4xbf16>, tensor<bf16>, tensor<bf16>) -> tensor<4x4xbf16>
    %1 = "tf.Expm1"(%0) : (tensor<4x4xbf16>) -> tensor<4x4xbf16>
    return %1 : tensor<4x4xbf16>
  }
}
// -----
// Expm1/5
module attributes {
  recorded.inputs = [dense<"0x82A54FBF929D5D3F8258D03F5236AABF982842BF2673E7BE62D1BA3E750ED7BE60DA5E3FD0F772BFD6F1AA3E3B78F7BF"> : tensor<12xf32>],
  recorded.outputs = [dense<"0x643E0EBF9235B03FEEF2824074473CBFEA1608BFFD33BABE2874E13E559AAFBEF3AEB13F90E71CBF10F1CA3E72F75ABF"> : tensor<12xf32>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xf32> {tf._layout = "sharding_specs:x, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<12xf32> {
    %cst = "tf.Const"() <{value = dense<-4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> tensor<12xf32>
    %1 = "tf.Expm1"(%0) : (tensor<12xf32>) -> tensor<12xf32>
    return %1 : tensor<12xf32>
  }
}
