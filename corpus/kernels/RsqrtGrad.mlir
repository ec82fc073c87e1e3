// RsqrtGrad/17
module attributes {
  recorded.inputs = [dense<"0x00000040"> : tensor<f32>, dense<"0x0000A03F"> : tensor<f32>],
  recorded.outputs = [dense<"0x0000A0C0"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=3,y=2,z=2|*CPU"}) {
    %0 = "tf.RsqrtGrad"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// RsqrtGrad/13
module attributes {
  recorded.inputs = [dense<"0x000000BF"> : tensor<1xf32>, dense<"0x0000003F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0000003D"> : tensor<1xf32>],
  tf._default_mesh = "|x=3,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:z, mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}, %arg2: tensor<1xf32> {tf._layout = "sharding_specs:z, mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3,y=3,z=1|*CPU"}) {
    %0 = "tf.RsqrtGrad"(%arg1, %arg2) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// RsqrtGrad/8
module attributes {
  recorded.inputs = [dense<"0x0000000000000080000000000000E4BF000000000000F83F00000000000000C0"> : tensor<1x4xf64>, dense<"0x000000000000FCBF000000000000FEBF000000000000D0BF000000000000FCBF"> : tensor<1x4xf64>],
  recorded.outputs = [dense<"0x000000000000000000000000004CCDBF000000000000DB3F0000000000001CC0"> : tensor<1x4xf64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x4xf64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<1x4xf64> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %0 = "tf.RsqrtGrad"(%arg1, %arg2) : (tensor<1x4xf64>, tensor<1x4xf64>) -> tensor<1x4xf64>
    return %0 : tensor<1x4xf64>
  }
}
// -----
// RsqrtGrad/18
module attributes {
  recorded.inputs = [dense<"0x00C28048004000CB00CC00C0804B80CB004800488049804B004800C780C900C2804800BC80C800C9004580C9804800C500CA004800C400C600C9004B00C2004980CA004900C00046003C00CC00C800C600C7004200C5004B0042804A004080CA00420047004980C900C8004000C6804B00C580480048004A004A004700C680C900C2804A80C9003C004900C20048004980C8004200C600C78048804A00450044804B"> : tensor<9x9xf16>, dense<"0x80C9004B004C0046004780CB00C7804B003C00CA00C980CB80C9804900CB0049804900C5004A8048804880C800CC804B00C80042804B00C6004000C8004C00C400C000CB00C8004A004A00C7004400BC004C804B004400BC00C4804A004A004200C4804980CA004B003C004880CB00CA00C400C900CB804A004880CB00CB00BC804B804800C5004B004800C980480040004A00CB00C800C7004680CA004600C500CC"> : tensor<9x9xf16>],
  recorded.outputs = [dense<"0xA4D8FCEC00D40570007380D3C5712E7600DC006A806E2E7680695E678DF03858D5EB00C1466C656C65E0D9EDB26D5363C0EE00E2805F10E1D0635C71C05AD0674AE8D66E00D010E500C600F30064C0D65C6954DAD05B5C65C052F9F200D2706AC0525EE7596E8D70005C00D054E6F274D0DB1E6B006B7CF1C0EE0669E8E533E1545AD4F080EA00C7D0EB38D880E8D0E3466CE859C0E2B0E446E8F972DCDD00599876"> : tensor<9x9xf16>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x9xf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}, %arg2: tensor<9x9xf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<9x9xf16> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=3,y=2|*CPU"}) {
    %0 = "tf.RsqrtGrad"(%arg1, %arg2) : (tensor<9x9xf16>, tensor<9x9xf16>) -> tensor<9x9xf16>
    return %0 : tensor<9x9xf16>
  }
}
