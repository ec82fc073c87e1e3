// IRFFT2D/20
module attributes {
  recorded.inputs = [dense<"0x0000F03F0000B03F0000C0BE0000D03F000090BF0000803F000040BF0000C0BF0000603F0000C0BF0000E0BF0000803E"> : tensor<6x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x565555BEA05D8EBE633C0C3F0000403FCA63643ED02E573F"> : tensor<6x1xf32>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4|*TPU", tf._mesh = "|x=2,y=4|*TPU"}) -> tensor<6x1xf32> {
    %cst = "tf.Const"() <{value = dense<[6, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.IRFFT2D"(%arg1, %cst) : (tensor<6x1xcomplex<f32>>, tensor<2xi32>) -> tensor<6x1xf32>
    return %0 : tensor<6x1xf32>
  }
}
// -----
// IRFFT2D/4
module attributes {
  recorded.inputs = [dense<"0x0000A03F0000003E0000003E0000803F0000C03F0000603F0000403F0000403F000000400000B03F0000203F0000603F0000B03F0000803F0000D03F0000003F"> : tensor<2x4xcomplex<f32>>],
  recorded.outputs = [dense<"0xB76D8B3F956B25BF2C3D363D0BF1703E654ECB3E95BC613D2D5AE63EDCB66DBE1379C5BA040804BE78AEDEBB0E9FD93DC8B109BE240CB93C"> : tensor<2x7xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<2x7xf32> {
    %cst = "tf.Const"() <{value = dense<[2, 7]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.IRFFT2D"(%arg1, %cst) : (tensor<2x4xcomplex<f32>>, tensor<2xi32>) -> tensor<2x7xf32>
    return %0 : tensor<2x7xf32>
  }
}
// -----
// IRFFT2D/7
module attributes {
  recorded.inputs = [dense<"0x0000003F0000803F00000000000080BF0000803F0000003F000000800000803F0000803F000080BF0000803F000000800000803F0000003F0000003F000000BF000000000000003F"> : tensor<1x9xcomplex<f32>>],
  recorded.outputs = [dense<"0x0F0F0F3F19911BBD88C654BEF308D03D1119A23DBB40963E560A063E19B11EBE999F853E59E4F93D21FE803EBC5C83BEBFFFDBBE69094BBE07ED1E3EF3AF1EBEC05762BC"> : tensor<1x17xf32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> tensor<1x17xf32> {
    %cst = "tf.Const"() <{value = dense<[1, 17]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.IRFFT2D"(%arg1, %cst) : (tensor<1x9xcomplex<f32>>, tensor<2xi32>) -> tensor<1x17xf32>
    return %0 : tensor<1x17xf32>
  }
}
// -----
// IRFFT2D/17
module attributes {
  recorded.inputs = [dense<"0x97B4B1BF0FD8EE3F965D8FBF8A30413FA2B94DBE15340EBF040EADBDAFBC6D3F8CE6C4BFE1B9403F6B4FCDBFC06A6ABF54C2E9BF6046DB3FC15866BEADF859BF63600A3F2D56AD3FF2BB00BE15907BBEF74CC33F8270D3BF8361D83F62ADE83F5040953F82DB90BF8C7740BF1F50DFBF40AC90BFAF6E08BE70E58CBFDD748FBD"> : tensor<2x4x2xcomplex<f32>>],
  recorded.outputs = [dense<"0x69977FBFB4CB75BE87A90F3E9CBDED3E5219D4BE6CEF413E80F0943CBE3E0CBF073A683E34F4983E6AB73CBD7BE9893E60FC9FBC91CFB13EB8583D3DF00E15BF"> : tensor<2x4x2xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4x2xcomplex<f32>> {tf._layout = "sharding_specs:x,z,y, mesh:|x=2,y=2,z=2|*TPU", tf._mesh = "|x=2,y=2,z=2|*TPU"}) -> tensor<2x4x2xf32> {
    %cst = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.IRFFT2D"(%arg1, %cst) : (tensor<2x4x2xcomplex<f32>>, tensor<2xi32>) -> tensor<2x4x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=2,z=2|*TPU"}> : (tensor<2x4x2xf32>) -> tensor<2x4x2xf32>
    return %1 : tensor<2x4x2xf32>
  }
}
