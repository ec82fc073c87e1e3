// CheckNumerics/10
module attributes {
  recorded.inputs = [dense<"0xA03F803F"> : tensor<2xbf16>],
  recorded.outputs = [dense<"0xA03F803F"> : tensor<2xbf16>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xbf16> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<2xbf16> {
    %0 = "tf.CheckNumerics"(%arg1) <{message = "not finite"}> : (tensor<2xbf16>) -> tensor<2xbf16>
    return %0 : tensor<2xbf16>
  }
}
// -----
// CheckNumerics/18
module attributes {
  recorded.inputs = [dense<"0x0000A0C000008040000000C000004041"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x0000A0C000008040000000C000004041"> : tensor<4xf32>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<4xf32> {
    %0 = "tf.CheckNumerics"(%arg1) <{message = "not finite"}> : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// CheckNumerics/4
module attributes {
  recorded.inputs = [dense<"0x00C58049004900CB00CA80C800C880CB00C000C700C6004500C600C9804A004900C2004900C6804B00CB8048004980CB"> : tensor<4x6xf16>],
  recorded.outputs = [dense<"0x00C58049004900CB00CA80C800C880CB00C000C700C6004500C600C9804A004900C2004900C6804B00CB8048004980CB"> : tensor<4x6xf16>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6xf16> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<4x6xf16> {
    %0 = "tf.CheckNumerics"(%arg1) <{message = "not finite"}> : (tensor<4x6xf16>) -> tensor<4x6xf16>
    return %0 : tensor<4x6xf16>
  }
}
// -----
// CheckNumerics/19
module attributes {
  recorded.inputs = [dense<"0xD03FD0BFD03F603FC0BF203F80BE40BF003F00BF00BF60BF"> : tensor<1x12xbf16>],
  recorded.outputs = [dense<"0xD03FD0BFD03F603FC0BF203F80BE40BF003F00BF00BF60BF"> : tensor<1x12xbf16>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x12xbf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=4|*CPU", tf._mesh = "|x=3,y=4|*CPU"}) -> tensor<1x12xbf16> {
    %0 = "tf.CheckNumerics"(%arg1) <{message = "not finite"}> : (tensor<1x12xbf16>) -> tensor<1x12xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,y, mesh:|x=3,y=4|*CPU"}> : (tensor<1x12xbf16>) -> tensor<1x12xbf16>
    return %1 : tensor<1x12xbf16>
  }
}
