// Selu/11
module attributes {
  recorded.inputs = [dense<"0x213D"> : tensor<f16>],
  recorded.outputs = [dense<"0x643D"> : tensor<f16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f16> {tf._layout = "sharding_specs: mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<f16> {tf._default_layout = "sharding_specs: mesh:|x=2|*CPU"}) {
    %0 = "tf.Selu"(%arg1) : (tensor<f16>) -> tensor<f16>
    return %0 : tensor<f16>
  }
}
// -----
// Selu/18
module attributes {
  recorded.inputs = [dense<"0x30EE7EBFDEFCB63FBDB3C03F66CCB7BE"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x5AE78DBFF343C03FE878CA3F71BF07BF"> : tensor<4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<4xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}) {
    %0 = "tf.Selu"(%arg1) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
// -----
// Selu/16
module attributes {
  recorded.inputs = [dense<"0x000020BF000080BF000080BF"> : tensor<3xf32>],
  recorded.outputs = [dense<"0x9E2A51BF16408EBF16408EBF"> : tensor<3xf32>],
  tf._default_mesh = "|x=3,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xf32> {tf._layout = "sharding_specs:y, mesh:|x=3,y=3|*CPU", tf._mesh = "|x=3,y=3|*CPU"}) -> tensor<3xf32> {
    %0 = "tf.Selu"(%arg1) : (tensor<3xf32>) -> tensor<3xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x, mesh:|x=3,y=3|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
}
// -----
// Selu/12
module attributes {
  recorded.inputs = [dense<"0xE03F003E603F003F003EB03FB03FC03FD03F803EA03F003E"> : tensor<6x2xbf16>],
  recorded.outputs = [dense<"0xEA3F063E6A3F063F063EB83FB83FC93FDA3F863EA83F063E"> : tensor<6x2xbf16>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x2xbf16> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<6x2xbf16> {
    %0 = "tf.Selu"(%arg1) : (tensor<6x2xbf16>) -> tensor<6x2xbf16>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU"}> : (tensor<6x2xbf16>) -> tensor<6x2xbf16>
    return %1 : tensor<6x2xbf16>
  }
}
