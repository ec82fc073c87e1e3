// Reciprocal/0
module attributes {
  recorded.inputs = [dense<"0x000090BF000090BF000020BF"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x398E63BF398E63BFCDCCCCBF"> : tensor<3xf32>],
  tf._default_mesh = "|x=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:x, mesh:|x=1|*TPU", tf._mesh = "|x=1|*TPU"}) -> tensor<3xf32> {
    %0 = "tf.Reciprocal"(%arg1) : (tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=1|*TPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// Reciprocal/13
module attributes {
  recorded.inputs = [dense<"0x000000000000E03F000000000000E0BF000000000000E0BF000000000000E0BF"> : tensor<2xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000F03F000000000000F03F000000000000F0BF000000000000F03F"> : tensor<2xcomplex<f64>>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xcomplex<f64>> {tf._layout = "sharding_specs:x, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<2xcomplex<f64>> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}) {
    %0 = "tf.Reciprocal"(%arg1) : (tensor<2xcomplex<f64>>) -> tensor<2xcomplex<f64>>
    return %0 : tensor<2xcomplex<f64>>
  }
}
// -----
// Reciprocal/16
module attributes {
  recorded.inputs = [dense<"0xF7B1FE3EC99FECBF32F9F9BE74D6FB3EA086AD3E2D30AD3FCA24BD3E6EC9643F134001BF1ABF80BF6AB2C13F5225AD3FF78C6CBFF27A0ABF502BF2BF224D3DBF7D66BF3FB65563BF"> : tensor<2x9xf32>],
  recorded.outputs = [dense<"0xE0A70040307B0ABF001603C0941D02401DD63C4060343D3F723E2D409C398F3F0B86FDBF04847EBFE72B293F3D403D3F35868ABF34A0ECBF734F07BF8619ADBF8D332B3FCC2390BF"> : tensor<2x9xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x9xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<2x9xf32> {
    %0 = "tf.Reciprocal"(%arg1) : (tensor<2x9xf32>) -> tensor<2x9xf32>
    return %0 : tensor<2x9xf32>
  }
}
// -----
// Reciprocal/20
module attributes {
  recorded.inputs = [dense<"0x000000000000E0BF000000000000F0BF000000000000F03F000000000000F0BF000000000000F03F000000000000F0BF000000000000F03F000000000000E0BF000000000000E03F000000000000E03F000000000000F03F000000000000F0BF"> : tensor<3x2x2xf64>],
  recorded.outputs = [dense<"0x00000000000000C0000000000000F0BF000000000000F03F000000000000F0BF000000000000F03F000000000000F0BF000000000000F03F00000000000000C000000000000000400000000000000040000000000000F03F000000000000F0BF"> : tensor<3x2x2xf64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x2x2xf64> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<3x2x2xf64> {
    %0 = "tf.Reciprocal"(%arg1) : (tensor<3x2x2xf64>) -> tensor<3x2x2xf64>
    return %0 : tensor<3x2x2xf64>
  }
}
