// TopKV2/7
module attributes {
  recorded.inputs = [dense<"0x000090BF0000E0BF0000A0BF0000E0BF"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000090BF0000A0BF0000E0BF0000E0BF"> : tensor<4xf32>, dense<[0, 2, 1, 3]> : tensor<4xi32>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<4xf32>, tensor<4xi32>) {
    %cst = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
    %values, %indices = "tf.TopKV2"(%arg1, %cst) : (tensor<4xf32>, tensor<i64>) -> (tensor<4xf32>, tensor<4xi32>)
    return %values, %indices : tensor<4xf32>, tensor<4xi32>
  }
}
// -----
// TopKV2/10
module attributes {
  recorded.inputs = [dense<"0x0000E03F000000400000603F0000803F"> : tensor<4xf32>],
  recorded.outputs = [dense<"0x000000400000E03F0000803F"> : tensor<3xf32>, dense<[1, 0, 3]> : tensor<3xi64>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<3xf32>, tensor<3xi64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %values, %indices = "tf.TopKV2"(%arg1, %cst) : (tensor<4xf32>, tensor<i32>) -> (tensor<3xf32>, tensor<3xi64>)
    %0 = "tf.Relayout"(%values) <{layout = "sharding_specs:y, mesh:|x=4,y=3|*CPU"}> : (tensor<3xf32>) -> tensor<3xf32>
    return %0, %indices : tensor<3xf32>, tensor<3xi64>
  }
}
// -----
// TopKV2/6
module attributes {
  recorded.inputs = [dense<"0x0000003F000080BF0000803F0000003F000080BF000080BF"> : tensor<2x3x1xf32>],
  recorded.outputs = [dense<"0x0000003F000080BF0000803F0000003F000080BF000080BF"> : tensor<2x3x1xf32>, dense<[[[0], [0], [0]], [[0], [0], [0]]]> : tensor<2x3x1xi32>],
  tf._default_mesh = "|x=2,y=1,z=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x3x1xf32> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=1,z=3|*CPU", tf._mesh = "|x=2,y=1,z=3|*CPU"}) -> (tensor<2x3x1xf32> {tf._default_layout = "sharding_specs:x,z,unsharded, mesh:|x=2,y=1,z=3|*CPU"}, tensor<2x3x1xi32> {tf._default_layout = "sharding_specs:y,unsharded,unsharded, mesh:|x=2,y=1,z=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %values, %indices = "tf.TopKV2"(%arg1, %cst) : (tensor<2x3x1xf32>, tensor<i32>) -> (tensor<2x3x1xf32>, tensor<2x3x1xi32>)
    return %values, %indices : tensor<2x3x1xf32>, tensor<2x3x1xi32>
  }
}
// -----
// TopKV2/18
module attributes {
  recorded.inputs = [dense<"0x0000404100002041000040C100001041000040C00000A0C0000040410000E0C000000040000020C10000A04000001041"> : tensor<12xf32>, dense<4> : tensor<i32>],
  recorded.outputs = [dense<"0x00004041000040410000204100001041000010410000A04000000040000040C00000A0C00000E0C0000020C1000040C1"> : tensor<12xf32>, dense<[0, 6, 1, 3, 11, 10, 8, 4, 5, 7, 9, 2]> : tensor<12xi32>],
  tf._default_mesh = "|x=1,y=4,z=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12xf32> {tf._layout = "sharding_specs:y, mesh:|x=1,y=4,z=4|*CPU", tf._mesh = "|x=1,y=4,z=4|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=1,y=4,z=4|*CPU", tf._mesh = "|x=1,y=4,z=4|*CPU"}) -> (tensor<12xf32>, tensor<12xi32> {tf._default_layout = "sharding_specs:z, mesh:|x=1,y=4,z=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<12> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %values, %indices = "tf.TopKV2"(%arg1, %0) : (tensor<12xf32>, tensor<i32>) -> (tensor<12xf32>, tensor<12xi32>)
    return %values, %indices : tensor<12xf32>, tensor<12xi32>
  }
}
