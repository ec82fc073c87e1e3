// StatelessRandomUniform/16
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x842F623FB846533F"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<[29, 87]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomUniform"(%cst, %cst_0) : (tensor<1xi64>, tensor<2xi32>) -> tensor<2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2,y=1,z=2|*CPU"}> : (tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
// -----
// StatelessRandomUniform/1
module attributes {
  recorded.inputs = [dense<[89, -26]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x58373728A2FEDF3FEE14B5344F7CE13FF0C5416B8418D93FECE1929DDE84E63F3AD2112F4668EE3F8459FD85E904E23FB087913BAA31B03F18A5A01C01DAE03F4297C3171BF0E03FCC9A85DB5F66EE3F784997303007DE3FF666CCE3F486E33FB01226633572EA3F2C9C8C5E8F13DF3FC473F973240BEB3F5C2401AC3B55DD3F"> : tensor<4x4xf64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4xf64> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomUniform"(%cst, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<4x4xf64>
    return %0 : tensor<4x4xf64>
  }
}
// -----
// StatelessRandomUniform/7
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<"0x0039C0381031A23BB23B1837CE38683B963AA02CDC388C3B5638B83B2E392032802CE23BE83960375C3BC0300838902F9C38A035203638316A3B7C3AD02D8835402BA02D8021303A1239963BA23BD83940373E3BA43A683140295838983320375A3BD035603980274035503A2034503A403AE63B001FAC3AEC37D2388037FE39E030B839A02D123B14392031B031623B50310832BC38C02ED0392836CA3998386C37B035AC3950357830C02A243BCE38A63BDE39E8380018023A263B2439A02E"> : tensor<2x2x4x6xf16>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<2x2x4x6xf16> {
    %cst = "tf.Const"() <{value = dense<[2, 2, 4, 6]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %cst_0 = "tf.Const"() <{value = dense<[4, 38]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomUniform"(%cst, %cst_0) : (tensor<4xi32>, tensor<2xi32>) -> tensor<2x2x4x6xf16>
    return %0 : tensor<2x2x4x6xf16>
  }
}
// -----
// StatelessRandomUniform/0
module attributes {
  recorded.inputs = [dense<[10, 3]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x003CF83E023F0A3F723F2A3F483E283F223FD03D223F283E303EDC3ED03E263FD03E443F903D4E3F763F1A3F743F203DC43E003D103E163F783E883E383F643F0C3F723FC03E763F363F1A3F683F103FA03EF03D463F003D723FE43EC03DD83E583E503E3E3F143F883E1C3FFC3E603D0C3F0C3F483F003F463F303F6C3F1C3F2C3F203E843E5C3F403EF03E403ED83E803EC03C703FEC3E9C3ED03ECC3EC03E783F763FFC3E683F3E3F0A3F683F403D0E3F283F983E2E3FE43E643F8C3E843E803E703E803D7C3FF83E4C3FD03E983E183E803DB43EF43E203E083F203D1E3F403D3C3F203D003DC03C883EF43E903E303E303FC03C003FC83E8C3E783FE83E123F1A3F423F0000CC3EC03D163F903E723F803C8C3E803D5E3F2C3F283F583F083F6C3F543F623F6A3F843E483EA03D903E543F4E3F283F803D303F103F443F523F6C3F2E3FDC3E003F623F643FE03E3A3F103F903EF03E103E5E3F283E6E3F603E003C4C3F903DC03D783F7A3F803C783EF03E703E1C3FB03EE03D6C3F543F"> : tensor<6x2x4x4xbf16>],
  tf._default_mesh = "|x=3,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*TPU", tf._mesh = "|x=3,y=2|*TPU"}) -> (tensor<6x2x4x4xbf16> {tf._default_layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=3,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[6, 2, 4, 4]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.StatelessRandomUniform"(%cst, %arg1) : (tensor<4xi32>, tensor<2xi32>) -> tensor<6x2x4x4xbf16>
    return %0 : tensor<6x2x4x4xbf16>
  }
}
