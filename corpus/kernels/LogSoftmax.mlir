// LogSoftmax/10
module attributes {
  recorded.inputs = [dense<"0x003F0000"> : tensor<1x2xbf16>],
  recorded.outputs = [dense<"0xF4BE7ABF"> : tensor<1x2xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xbf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<1x2xbf16> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.LogSoftmax"(%arg1) : (tensor<1x2xbf16>) -> tensor<1x2xbf16>
    return %0 : tensor<1x2xbf16>
  }
}
// -----
// LogSoftmax/19
module attributes {
  recorded.inputs = [dense<"0x0000D03F0000A0BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0x26CC60BD31833BC0"> : tensor<2xf32>],
  tf._default_mesh = "|x=3,y=3,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:z, mesh:|x=3,y=3,z=1|*CPU", tf._mesh = "|x=3,y=3,z=1|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.LogSoftmax"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=3,y=3,z=1|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// LogSoftmax/20
module attributes {
  recorded.inputs = [dense<"0x8DD42DBD8223983E885CB2BFFE037EBE7CD411BFC0DBF13FCA543ABF99B0ADBE"> : tensor<2x4xf32>],
  recorded.outputs = [dense<"0x0C879FBF0D1F68BF773A26C0E6D8B9BF787D2CC08BA771BE8B9D36C06CBE1DC0"> : tensor<2x4xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<2x4xf32> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.LogSoftmax"(%arg1) : (tensor<2x4xf32>) -> tensor<2x4xf32>
    return %0 : tensor<2x4xf32>
  }
}
// -----
// LogSoftmax/7
module attributes {
  recorded.inputs = [dense<"0x00000040000000400000D03F0000403F0000C03F0000A03F0000B03F0000003E0000203F0000A03F0000A03F0000903F0000C03F0000F03F0000D03F00000040"> : tensor<2x8xf32>],
  recorded.outputs = [dense<"0x4435C7BF4435C7BF4435F7BFA29A33C0A29A03C0A29A13C0A29A0BC0A29A5BC09A443CC09A4414C09A4414C09A441CC09A4404C03589D8BF3589F8BF3589C8BF"> : tensor<2x8xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x8xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<2x8xf32> {
    %0 = "tf.LogSoftmax"(%arg1) : (tensor<2x8xf32>) -> tensor<2x8xf32>
    return %0 : tensor<2x8xf32>
  }
}
