// ComplexAbs/10
module attributes {
  recorded.inputs = [dense<"0x0000000000000000000000000000E4BF"> : tensor<1x1x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000E43F"> : tensor<1x1x1xf64>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,x,y, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> tensor<1x1x1xf64> {
    %0 = "tf.ComplexAbs"(%arg1) : (tensor<1x1x1xcomplex<f64>>) -> tensor<1x1x1xf64>
    return %0 : tensor<1x1x1xf64>
  }
}
// -----
// ComplexAbs/13
module attributes {
  recorded.inputs = [dense<"0x0000000000002AC000000000000028C0000000000000184000000000000014C0000000000000F03F0000000000002EC000000000000014C00000000000002CC0"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x6CD0E8321AB1314068744E17B23D1F40AF5F10390C112E402FA4E35C6DBB2D40"> : tensor<4xf64>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:x, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<4xf64> {
    %0 = "tf.ComplexAbs"(%arg1) : (tensor<4xcomplex<f64>>) -> tensor<4xf64>
    return %0 : tensor<4xf64>
  }
}
// -----
// ComplexAbs/4
module attributes {
  recorded.inputs = [dense<"0x4ABCCE31F54DE23FF4C187A4494FFB3FF41AC08D843ED23F40923A030674CF3F4CBE7100257DDB3F5905C65EC3CDFD3FF27500A025CEF5BF06014D802CCEF4BF"> : tensor<4xcomplex<f64>>],
  recorded.outputs = [dense<"0x3CC16E4371CDFC3FFEF405423D16D83FDD814765F795FE3F04B079927823FE3F"> : tensor<4xf64>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xcomplex<f64>> {tf._layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> (tensor<4xf64> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=2|*CPU"}) {
    %0 = "tf.ComplexAbs"(%arg1) : (tensor<4xcomplex<f64>>) -> tensor<4xf64>
    return %0 : tensor<4xf64>
  }
}
// -----
// ComplexAbs/1
module attributes {
  recorded.inputs = [dense<"0x00000000000000800000000000000000000000000000E03F0000000000000080000000000000F0BF000000000000F03F000000000000F03F000000000000E0BF000000000000F0BF000000000000E0BF000000000000F03F000000000000F03F000000000000F03F000000000000E0BF000000000000E03F000000000000E03F"> : tensor<2x4xcomplex<f64>>],
  recorded.outputs = [dense<"0x0000000000000000000000000000E03FCD3B7F669EA0F63FA8F4979B77E3F13FA8F4979B77E3F13FCD3B7F669EA0F63FA8F4979B77E3F13FCD3B7F669EA0E63F"> : tensor<2x4xf64>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xcomplex<f64>> {tf._layout = "sharding_specs:y,z, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> (tensor<2x4xf64> {tf._default_layout = "sharding_specs:y,z, mesh:|x=2,y=2,z=1|*CPU"}) {
    %0 = "tf.ComplexAbs"(%arg1) : (tensor<2x4xcomplex<f64>>) -> tensor<2x4xf64>
    return %0 : tensor<2x4xf64>
  }
}
