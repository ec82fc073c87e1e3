// FloorDiv/17
module attributes {
  recorded.inputs = [dense<2> : tensor<i8>, dense<1> : tensor<i8>],
  recorded.outputs = [dense<0> : tensor<i8>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i8> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}, %arg2: tensor<i8> {tf._layout = "sharding_specs: mesh:|x=2,y=3|*TPU", tf._mesh = "|x=2,y=3|*TPU"}) -> (tensor<i8> {tf._default_layout = "sharding_specs: mesh:|x=2,y=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i8>}> : () -> tensor<i8>
    %0 = "tf.BitwiseOr"(%arg1, %cst) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    %1 = "tf.FloorDiv"(%arg2, %0) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    return %1 : tensor<i8>
  }
}
// -----
// FloorDiv/11
module attributes {
  recorded.inputs = [dense<4> : tensor<ui64>, dense<[9]> : tensor<1xui64>],
  recorded.outputs = [dense<[0]> : tensor<1xui64>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<ui64> {tf._layout = "sharding_specs: mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> (tensor<1xui64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=1,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<ui64>}> : () -> tensor<ui64>
    %0 = "tf.BitwiseOr"(%arg2, %cst) : (tensor<1xui64>, tensor<ui64>) -> tensor<1xui64>
    %1 = "tf.FloorDiv"(%arg1, %0) : (tensor<ui64>, tensor<1xui64>) -> tensor<1xui64>
    return %1 : tensor<1xui64>
  }
}
// -----
// FloorDiv/15
module attributes {
  recorded.inputs = [dense<"0xF7BFABBF8A3FF2BF9E3F603F67BF49BFB7BFF0BEADBF17BFC4BFD6BF213E73BFA43F5BBF"> : tensor<9x2xbf16>, dense<"0xBFBF8EBE"> : tensor<1x2xbf16>],
  recorded.outputs = [dense<"0x0000000000C0000000C080BF803F0000803F0000803F00000000000020C1000000C00000"> : tensor<9x2xbf16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x2xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}, %arg2: tensor<1x2xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<9x2xbf16> {tf._default_layout = "sharding_specs:y,x, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.FloorDiv"(%arg2, %arg1) : (tensor<1x2xbf16>, tensor<9x2xbf16>) -> tensor<9x2xbf16>
    return %0 : tensor<9x2xbf16>
  }
}
// -----
// FloorDiv/13
module attributes {
  recorded.inputs = [dense<"0xC0BE00BF90BF00BE60BF00BE40BFB0BF80BF80BE"> : tensor<5x2xbf16>, dense<"0x00C0D0BFE0BFD0BF80BF00BFC0BF80BEC0BEF0BF"> : tensor<5x2xbf16>],
  recorded.outputs = [dense<"0x80BF80BF80BF80BF80BF80BF80BF40C000C080BF"> : tensor<5x2xbf16>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x2xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<5x2xbf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<5x2xbf16> {
    %0 = "tf.Abs"(%arg2) : (tensor<5x2xbf16>) -> tensor<5x2xbf16>
    %cst = "tf.Const"() <{value = dense<2.500000e-01> : tensor<bf16>}> : () -> tensor<bf16>
    %1 = "tf.AddV2"(%0, %cst) : (tensor<5x2xbf16>, tensor<bf16>) -> tensor<5x2xbf16>
    %2 = "tf.FloorDiv"(%arg1, %1) : (tensor<5x2xbf16>, tensor<5x2xbf16>) -> tensor<5x2xbf16>
    return %2 : tensor<5x2xbf16>
  }
}
