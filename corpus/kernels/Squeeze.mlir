// Squeeze/19
module attributes {
  recorded.inputs = [dense<"0x10C120C150C1A0C0704160C100C04041"> : tensor<1x1x8xbf16>],
  recorded.outputs = [dense<"0x10C120C150C1A0C0704160C100C04041"> : tensor<8xbf16>],
  tf._default_mesh = "|x=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x8xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=4|*TPU", tf._mesh = "|x=4|*TPU"}) -> tensor<8xbf16> {
    %0 = "tf.Squeeze"(%arg1) <{squeeze_dims = []}> : (tensor<1x1x8xbf16>) -> tensor<8xbf16>
    return %0 : tensor<8xbf16>
  }
}
// -----
// Squeeze/10
module attributes {
  recorded.inputs = [dense<"0xC22057EDF79AFE3F2E0B78BB46E9EB3F"> : tensor<1xcomplex<f64>>],
  recorded.outputs = [dense<"0xC22057EDF79AFE3F2E0B78BB46E9EB3F"> : tensor<complex<f64>>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<complex<f64>> {
    %0 = "tf.Squeeze"(%arg1) <{squeeze_dims = []}> : (tensor<1xcomplex<f64>>) -> tensor<complex<f64>>
    return %0 : tensor<complex<f64>>
  }
}
// -----
// Squeeze/0
module attributes {
  recorded.inputs = [dense<[[[-1]], [[-1]], [[-1]], [[1]]]> : tensor<4x1x1xi16>],
  recorded.outputs = [dense<[-1, -1, -1, 1]> : tensor<4xi16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1x1xi16> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xi16> {
    %0 = "tf.Squeeze"(%arg1) <{squeeze_dims = [1, 2]}> : (tensor<4x1x1xi16>) -> tensor<4xi16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=2|*CPU"}> : (tensor<4xi16>) -> tensor<4xi16>
    return %1 : tensor<4xi16>
  }
}
// -----
// Squeeze/11
module attributes {
  recorded.inputs = [dense<["\73\35\39\31\34\32\36"]> : tensor<1x!tf_type.string>],
  recorded.outputs = [dense<"\73\35\39\31\34\32\36"> : tensor<!tf_type.string>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x!tf_type.string> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<!tf_type.string> {
    %0 = "tf.Squeeze"(%arg1) <{squeeze_dims = []}> : (tensor<1x!tf_type.string>) -> tensor<!tf_type.string>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=2,y=1|*CPU"}> : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
    return %1 : tensor<!tf_type.string>
  }
}
