// VariableShape/13
module attributes {
  recorded.inputs = [dense<[6, 2, 9, 10, 10, 5, 7, 5]> : tensor<8xui32>],
  recorded.outputs = [dense<[8]> : tensor<1xi32>, dense<[6, 2, 9, 10, 10, 5, 7, 5]> : tensor<8xui32>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<8xui32>>> {tf._layout = "sharding_specs:x, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> (tensor<1xi32> {tf._default_layout = "sharding_specs:x, mesh:|x=1,y=4|*CPU"}) {
    %0 = "tf.VariableShape"(%arg1) : (tensor<!tf_type.resource<tensor<8xui32>>>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
// -----
// VariableShape/0
module attributes {
  recorded.inputs = [dense<"0xE0BF80BE903F20BF0000803FE0BFF0BF803E0000203F0000"> : tensor<3x2x1x1x2xbf16>],
  recorded.outputs = [dense<[3, 2, 1, 1, 2]> : tensor<5xi32>, dense<"0xE0BF80BE903F20BF0000803FE0BFF0BF803E0000203F0000"> : tensor<3x2x1x1x2xbf16>],
  tf._default_mesh = "|x=4,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<3x2x1x1x2xbf16>>> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,y,unsharded, mesh:|x=4,y=1,z=2|*CPU", tf._mesh = "|x=4,y=1,z=2|*CPU"}) -> tensor<5xi32> {
    %0 = "tf.VariableShape"(%arg1) : (tensor<!tf_type.resource<tensor<3x2x1x1x2xbf16>>>) -> tensor<5xi32>
    return %0 : tensor<5xi32>
  }
}
// -----
// VariableShape/4
module attributes {
  recorded.inputs = [dense<"0x00BD803C00BB003B00B4003480BE00B000B900C000BC00B400BD003900B000380040003E00BA00B680BE803F003600BD"> : tensor<6x4xf16>],
  recorded.outputs = [dense<[6, 4]> : tensor<2xi64>, dense<"0x00BD803C00BB003B00B4003480BE00B000B900C000BC00B400BD003900B000380040003E00BA00B680BE803F003600BD"> : tensor<6x4xf16>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<6x4xf16>>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> (tensor<2xi64> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*TPU"}) {
    %0 = "tf.VariableShape"(%arg1) : (tensor<!tf_type.resource<tensor<6x4xf16>>>) -> tensor<2xi64>
    return %0 : tensor<2xi64>
  }
}
// -----
// VariableShape/15
module attributes {
  recorded.inputs = [dense<"0x83BDCC3F5DC0FD3E553ADE3E3A42BBBE6F614ABFAA21D63F0F10993F86831CBFA5E251BD9B7860BFD563B0BFF591D83FC3D4543E026D8EBF1CDF93BF0DF60DBFB7E2613F73B297BE426792BFE32ED93FE56719BF44C1013E5F5A3A3F8379D83E1DF4FABF4204933E5D8C8B3F672DD2BF9895D5BDCD55B1BFA8DBCDBFD12DAEBF"> : tensor<4x4x2xf32>],
  recorded.outputs = [dense<[4, 4, 2]> : tensor<3xi32>, dense<"0x83BDCC3F5DC0FD3E553ADE3E3A42BBBE6F614ABFAA21D63F0F10993F86831CBFA5E251BD9B7860BFD563B0BFF591D83FC3D4543E026D8EBF1CDF93BF0DF60DBFB7E2613F73B297BE426792BFE32ED93FE56719BF44C1013E5F5A3A3F8379D83E1DF4FABF4204933E5D8C8B3F672DD2BF9895D5BDCD55B1BFA8DBCDBFD12DAEBF"> : tensor<4x4x2xf32>],
  tf._default_mesh = "|x=2,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<!tf_type.resource<tensor<4x4x2xf32>>> {tf._layout = "sharding_specs:x,y,unsharded, mesh:|x=2,y=2|*TPU", tf._mesh = "|x=2,y=2|*TPU"}) -> (tensor<3xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*TPU"}) {
    %0 = "tf.VariableShape"(%arg1) : (tensor<!tf_type.resource<tensor<4x4x2xf32>>>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
}
