// Softmax/8
module attributes {
  recorded.inputs = [dense<"0x0000C0BF0000C0BE0000A0BF0000C0BE000090BF0000E0BF0000B0BF000090BF000000C0"> : tensor<9xf32>],
  recorded.outputs = [dense<"0x2EA0933D0E5C633E1E8EBD3D0E5C633E4CCBD63D29F1653D2748A73D4CCBD63D3B14333D"> : tensor<9xf32>],
  tf._default_mesh = "|x=3,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*TPU", tf._mesh = "|x=3,y=3|*TPU"}) -> tensor<9xf32> {
    %0 = "tf.Softmax"(%arg1) : (tensor<9xf32>) -> tensor<9xf32>
    return %0 : tensor<9xf32>
  }
}
// -----
// Softmax/23
module attributes {
  recorded.inputs = [dense<"0x00BC00000030"> : tensor<3x1xf16>],
  recorded.outputs = [dense<"0x003C003C003C"> : tensor<3x1xf16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1xf16> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<3x1xf16> {
    %0 = "tf.Softmax"(%arg1) : (tensor<3x1xf16>) -> tensor<3x1xf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=2|*CPU"}> : (tensor<3x1xf16>) -> tensor<3x1xf16>
    return %1 : tensor<3x1xf16>
  }
}
// -----
// Softmax/18
module attributes {
  recorded.inputs = [dense<"0x000000000000EC3F000000000000D83F000000000000FE3F000000000000D83F000000000000EC3F000000000000D83F000000000000FC3F000000000000E83F"> : tensor<2x4xf64>],
  recorded.outputs = [dense<"0xE6C199C1D7F4C93FA793B60D9A7CBF3F9CEA2B8CA3A3E13FA793B60D9A7CBF3F5E6F11C6E52FCA3FE065C1223DC4BF3F96D52D38E868DF3F823232382B1CC73F"> : tensor<2x4xf64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xf64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<2x4xf64> {
    %0 = "tf.Softmax"(%arg1) : (tensor<2x4xf64>) -> tensor<2x4xf64>
    return %0 : tensor<2x4xf64>
  }
}
// -----
// Softmax/13
module attributes {
  recorded.inputs = [dense<"0x203F60BFC0BE80BEF0BF40BF403F203FF0BFC0BE803EB0BFA0BF803F803FB0BFB0BF803E403FD03FB0BFB0BFA03FB03F203FE0BF403FC0BF00BE60BF603FE0BFB03F40BFA0BF00BE403F603FE03FF03F80BF403F00C0F03FA03F80BE60BF00BEC0BEF0BF20BFD03F903FB03F"> : tensor<9x6xbf16>],
  recorded.outputs = [dense<"0xDC3EC43D223E373E103DDE3DAA3E963EC53CDC3D4E3E233D1C3DB93EB93E093D093D2F3E0F3EAC3E893C893C6C3E863EA73EF83CBD3E1F3D1D3E953D963EAE3CF83E6D3D0F3DDD3DDF3DFD3D983EAC3E9B3CDF3D363C093F933E833D0C3D953D523D3A3C233DC13E6A3E963E"> : tensor<9x6xbf16>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x6xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> tensor<9x6xbf16> {
    %0 = "tf.Softmax"(%arg1) : (tensor<9x6xbf16>) -> tensor<9x6xbf16>
    return %0 : tensor<9x6xbf16>
  }
}
