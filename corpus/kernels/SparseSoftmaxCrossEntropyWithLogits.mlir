// SparseSoftmaxCrossEntropyWithLogits/12
module attributes {
  recorded.inputs = [dense<"0x003B000000BD0036803C803F"> : tensor<1x6xf16>],
  recorded.outputs = [dense<"0x443F"> : tensor<1xf16>, dense<"0xB3BA572CF924502EAF321337"> : tensor<1x6xf16>],
  tf._default_mesh = "|x=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x6xf16> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3|*TPU", tf._mesh = "|x=3|*TPU"}) -> (tensor<1xf16> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3|*TPU"}, tensor<1x6xf16> {tf._default_layout = "sharding_specs:unsharded,x, mesh:|x=3|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg1, %cst) : (tensor<1x6xf16>, tensor<1xi32>) -> (tensor<1xf16>, tensor<1x6xf16>)
    return %loss, %backprop : tensor<1xf16>, tensor<1x6xf16>
  }
}
// -----
// SparseSoftmaxCrossEntropyWithLogits/4
module attributes {
  recorded.inputs = [dense<"0x000060BF"> : tensor<1x1xf32>],
  recorded.outputs = [dense<"0x00000000"> : tensor<1xf32>, dense<"0x00000000"> : tensor<1x1xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> (tensor<1xf32>, tensor<1x1xf32>) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.FloorMod"(%cst, %cst_0) : (tensor<1xi64>, tensor<i64>) -> tensor<1xi64>
    %loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg1, %0) : (tensor<1x1xf32>, tensor<1xi64>) -> (tensor<1xf32>, tensor<1x1xf32>)
    %1 = "tf.Relayout"(%loss) <{layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<1xf32>) -> tensor<1xf32>
    return %1, %backprop : tensor<1xf32>, tensor<1x1xf32>
  }
}
// -----
// SparseSoftmaxCrossEntropyWithLogits/10
module attributes {
  recorded.inputs = [dense<"0x003C003C0038003C008000BC003C003C00BC00BC00380000008000B8003800B800BC003800BC0038"> : tensor<5x4xf16>],
  recorded.outputs = [dense<"0x213DD641C139683F273B"> : tensor<5xf16>, dense<"0x703470346231C8B9B43091BB64366436F52EF52E1AB8BA3425340731D536BEBAD72DBAB8D72D8B36"> : tensor<5x4xf16>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x4xf16> {tf._layout = "sharding_specs:unsharded,z, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> (tensor<5xf16>, tensor<5x4xf16>) {
    %cst = "tf.Const"() <{value = dense<[3, 1, 2, 3, 1]> : tensor<5xi32>}> : () -> tensor<5xi32>
    %loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg1, %cst) : (tensor<5x4xf16>, tensor<5xi32>) -> (tensor<5xf16>, tensor<5x4xf16>)
    %0 = "tf.Relayout"(%backprop) <{layout = "sharding_specs:unsharded,z, mesh:|x=2,y=2,z=2|*CPU"}> : (tensor<5x4xf16>) -> tensor<5x4xf16>
    return %loss, %0 : tensor<5xf16>, tensor<5x4xf16>
  }
}
// -----
// SparseSoftmaxCrossEntropyWithLogits/11
module attributes {
  recorded.inputs = [dense<"0x000000000000E0BF000000000000F8BF000000000000FEBF000000000000C0BF"> : tensor<4x1xf64>],
  recorded.outputs = [dense<"0x0000000000000000000000000000000000000000000000000000000000000000"> : tensor<4xf64>, dense<"0x0000000000000000000000000000000000000000000000000000000000000000"> : tensor<4x1xf64>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x1xf64> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<4xf64>, tensor<4x1xf64> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
    %loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg1, %cst) : (tensor<4x1xf64>, tensor<4xi32>) -> (tensor<4xf64>, tensor<4x1xf64>)
    %0 = "tf.Relayout"(%loss) <{layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU"}> : (tensor<4xf64>) -> tensor<4xf64>
    return %0, %backprop : tensor<4xf64>, tensor<4x1xf64>
  }
}
