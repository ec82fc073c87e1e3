// Erfinv/12
module attributes {
  recorded.inputs = [dense<"0x000036BF000036BF"> : tensor<2xf32>],
  recorded.outputs = [dense<"0xC6E93FBFC6E93FBF"> : tensor<2xf32>],
  tf._default_mesh = "|x=2,y=2,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2,z=3|*CPU", tf._mesh = "|x=2,y=2,z=3|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.Erfinv"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
// -----
// Erfinv/23
module attributes {
  recorded.inputs = [dense<"0x0000E0BD"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0324C7BD"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2,z=2|*CPU"}) {
    %0 = "tf.Erfinv"(%arg1) : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Erfinv/4
module attributes {
  recorded.inputs = [dense<"0x000000000000DCBF000000000000DCBF000000000000DCBF000000000000CCBF000000000000DCBF000000000000DCBF"> : tensor<6xf64>],
  recorded.outputs = [dense<"0x20A194366235DABF20A194366235DABF20A194366235DABF3CD1492A3822C9BF20A194366235DABF20A194366235DABF"> : tensor<6xf64>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<6xf64> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
    %0 = "tf.Erfinv"(%arg1) : (tensor<6xf64>) -> tensor<6xf64>
    return %0 : tensor<6xf64>
  }
}
// -----
// Erfinv/17
module attributes {
  recorded.inputs = [dense<"0x0000C0BE000020BF0000C0BE0000803F"> : tensor<4x1xf32>],
  recorded.outputs = [dense<"0xB9F4B0BE369720BFB9F4B0BE4DDA8A3F"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<4x1xf32> {
    %cst = "tf.Const"() <{value = dense<-8.750000e-01> : tensor<f32>}> : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<8.750000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst_0) : (tensor<4x1xf32>, tensor<f32>, tensor<f32>) -> tensor<4x1xf32>
    %1 = "tf.Erfinv"(%0) : (tensor<4x1xf32>) -> tensor<4x1xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:x,y, mesh:|x=2,y=1|*CPU"}> : (tensor<4x1xf32>) -> tensor<4x1xf32>
    return %2 : tensor<4x1xf32>
  }
}
