// InvGrad/9
module attributes {
  recorded.inputs = [dense<"0xCABF"> : tensor<bf16>],
  recorded.outputs = [dense<"0x0000"> : tensor<bf16>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<bf16> {tf._layout = "sharding_specs: mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> tensor<bf16> {
    %cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<bf16>}> : () -> tensor<bf16>
    %0 = "tf.InvGrad"(%arg1, %cst) : (tensor<bf16>, tensor<bf16>) -> tensor<bf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=4,y=2|*TPU"}> : (tensor<bf16>) -> tensor<bf16>
    return %1 : tensor<bf16>
  }
}
// -----
// InvGrad/21
module attributes {
  recorded.inputs = [dense<"0x0000C0BE000000BF0000D0BF"> : tensor<3xf32>, dense<"0x0000D0BF000080BE0000F0BF"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x00006A3E0000803D00709E40"> : tensor<3xf32>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<3xf32> {
    %0 = "tf.InvGrad"(%arg1, %arg2) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=1,y=3|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// InvGrad/2
module attributes {
  recorded.inputs = [dense<"0x285091BF3B9D483FEFFFB2BFF377D4BF1DEC323FCD4098BFBA6E043FC5DB9ABF"> : tensor<1x1x4x2xf32>, dense<"0x5766AE3FBFE3EEBF1C39F53E088C473FDD927E3F750C95BF254BB2BF4B300FBF"> : tensor<1x1x4x2xf32>],
  recorded.outputs = [dense<"0xC0C4E0BF1CB4923F24C86FBFFF7309C0AAB5F8BEEDE1D23F0ADBBE3E8F95513F"> : tensor<1x1x4x2xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x4x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x1x4x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<1x1x4x2xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.InvGrad"(%arg1, %arg2) : (tensor<1x1x4x2xf32>, tensor<1x1x4x2xf32>) -> tensor<1x1x4x2xf32>
    return %0 : tensor<1x1x4x2xf32>
  }
}
// -----
// InvGrad/17
module attributes {
  recorded.inputs = [dense<"0xD03F0040B03F0040D03F003FC03FF03F0040903F603FA03F203F803FB03F403F803ED03F403F003EF03FF03F403FF03FE03F0040F03F603F403FF03FD03FD03FB03F0040403FB03F403F0040603F003F0040B03FD03FB03F003FA03FD03F003FF03F803FA03FF03FF03F903F603F403FC03EC03F0040603FA03FE03FD03FC03FB03FD03F203F003F203F903FF03F003E"> : tensor<12x1x6xbf16>, dense<"0x803E603FF03F203FC03F903F803ED03F403FE03FB03FC03E0040A03FB03F803FC03E803FA03FF03FB03FC03FB03F903FA03F203F603FB03FA03FB03F903F403FE03F203F803E203FA03F003EE03F0040003E803E0040E03FB03F003F0040603F003EB03F803FD03F003E203F603F203FC03E003F803FE03FD03FA03FC03FF03FB03F603FF03FC03F603FD03FC03E403F"> : tensor<12x1x6xbf16>],
  recorded.outputs = [dense<"0x29BF60C063C020C07EC090BE10BFB7C040C00EC087BF16BF48BFA0BF26C010BFC0BC29C034BFF0BC9BC0A9C046BF7DC075C020C045C087BF34BF9BC03EC0FEBF54C020C010BE97BF34BF00BFACBF00BF00BFF2BEA9C054C0B0BE48BFA9C060BEE1BEB0BFC8BFB7C0E1BE4ABF2CBFB4BE58BD90BF80C0ACBF22C075C07EC087C026C014C03CBFC0BEAFBE04C0A9BF40BC"> : tensor<12x1x6xbf16>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x1x6xbf16> {tf._layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}, %arg2: tensor<12x1x6xbf16> {tf._layout = "sharding_specs:x,unsharded,y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<12x1x6xbf16> {
    %0 = "tf.InvGrad"(%arg1, %arg2) : (tensor<12x1x6xbf16>, tensor<12x1x6xbf16>) -> tensor<12x1x6xbf16>
    return %0 : tensor<12x1x6xbf16>
  }
}
