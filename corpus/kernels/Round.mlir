// Round/22
module attributes {
  recorded.inputs = [dense<"0x4AB76B5C129FEB3F905C62C38CE6FB3F"> : tensor<2xf64>],
  recorded.outputs = [dense<"0x000000000000F03F0000000000000040"> : tensor<2xf64>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<2xf64> {
    %0 = "tf.Round"(%arg1) : (tensor<2xf64>) -> tensor<2xf64>
    return %0 : tensor<2xf64>
  }
}
// -----
// Round/18
module attributes {
  recorded.inputs = [dense<"0x003EC03F00BE903FC0BF603FD0BF00C0"> : tensor<4x2xbf16>],
  recorded.outputs = [dense<"0x000000400080803F00C0803F00C000C0"> : tensor<4x2xbf16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xbf16> {tf._layout = "sharding_specs:x,y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<4x2xbf16> {
    %0 = "tf.Round"(%arg1) : (tensor<4x2xbf16>) -> tensor<4x2xbf16>
    return %0 : tensor<4x2xbf16>
  }
}
// -----
// Round/10
module attributes {
  recorded.inputs = [dense<"0xC040"> : tensor<1xbf16>],
  recorded.outputs = [dense<"0xC040"> : tensor<1xbf16>],
  tf._default_mesh = "|x=3,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xbf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=3,y=1|*CPU", tf._mesh = "|x=3,y=1|*CPU"}) -> tensor<1xbf16> {
    %0 = "tf.Round"(%arg1) : (tensor<1xbf16>) -> tensor<1xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=3,y=1|*CPU"}> : (tensor<1xbf16>) -> tensor<1xbf16>
    return %1 : tensor<1xbf16>
  }
}
// -----
// Round/9
module attributes {
  recorded.inputs = [dense<"0xF03FA03F403F803FA03FA03F003F003FE03F"> : tensor<9xbf16>],
  recorded.outputs = [dense<"0x0040803F803F803F803F803F000000000040"> : tensor<9xbf16>],
  tf._default_mesh = "|x=3,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xbf16> {tf._layout = "sharding_specs:x, mesh:|x=3,y=2,z=1|*CPU", tf._mesh = "|x=3,y=2,z=1|*CPU"}) -> tensor<9xbf16> {
    %0 = "tf.Round"(%arg1) : (tensor<9xbf16>) -> tensor<9xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=3,y=2,z=1|*CPU"}> : (tensor<9xbf16>) -> tensor<9xbf16>
    return %1 : tensor<9xbf16>
  }
}
