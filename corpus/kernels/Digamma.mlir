// Digamma/9
module attributes {
  recorded.inputs = [dense<"0x003C0034003C003E"> : tensor<4xf16>],
  recorded.outputs = [dense<"0x9EB83AC49EB8AC28"> : tensor<4xf16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf16> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<4xf16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.Digamma"(%arg1) : (tensor<4xf16>) -> tensor<4xf16>
    return %0 : tensor<4xf16>
  }
}
// -----
// Digamma/14
module attributes {
  recorded.inputs = [dense<"0x803F803E003B803F003E0038803C003C"> : tensor<1x2x4xf16>],
  recorded.outputs = [dense<"0x6C35B7306FBA6C35AC28DBBF37B69EB8"> : tensor<1x2x4xf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2x4xf16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<1x2x4xf16> {tf._default_layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU"}) {
    %0 = "tf.Digamma"(%arg1) : (tensor<1x2x4xf16>) -> tensor<1x2x4xf16>
    return %0 : tensor<1x2x4xf16>
  }
}
// -----
// Digamma/15
module attributes {
  recorded.inputs = [dense<"0x023EAF3B953B1E2AB93FC43B683CE93B743DDE37E63F44349539B53D4336B52A713E0838863BDC3DE63CB138513CCA39"> : tensor<6x4x1xf16>],
  recorded.outputs = [dense<"0xE72827B955B95BCD083603B9BFB6C4B862AE03C08036EBC3E8BC64A840C1E5CC5130C7BF70B95B1A22B45DBE44B79FBC"> : tensor<6x4x1xf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4x1xf16> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<6x4x1xf16> {
    %0 = "tf.Digamma"(%arg1) : (tensor<6x4x1xf16>) -> tensor<6x4x1xf16>
    return %0 : tensor<6x4x1xf16>
  }
}
// -----
// Digamma/3
module attributes {
  recorded.inputs = [dense<"0x0000000000002CC0"> : tensor<f64>],
  recorded.outputs = [dense<"0x524955A456F80440"> : tensor<f64>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<f64> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.Abs"(%arg1) : (tensor<f64>) -> tensor<f64>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<f64>}> : () -> tensor<f64>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<f64>, tensor<f64>) -> tensor<f64>
    %2 = "tf.Digamma"(%1) : (tensor<f64>) -> tensor<f64>
    return %2 : tensor<f64>
  }
}
