// Exp/6
module attributes {
  recorded.inputs = [dense<"0x00004041000080BF"> : tensor<1x2xf32>],
  recorded.outputs = [dense<"0xB3F01E48B25ABC3E"> : tensor<1x2xf32>],
  tf._default_mesh = "|x=1,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=1,y=2|*CPU", tf._mesh = "|x=1,y=2|*CPU"}) -> tensor<1x2xf32> {
    %0 = "tf.Exp"(%arg1) : (tensor<1x2xf32>) -> tensor<1x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=1,y=2|*CPU"}> : (tensor<1x2xf32>) -> tensor<1x2xf32>
    return %1 : tensor<1x2xf32>
  }
}
// -----
// Exp/4
module attributes {
  recorded.inputs = [dense<"0xABEB91BFDBABCB3F8AD5AABFAC32DA3F"> : tensor<2xcomplex<f32>>],
  recorded.outputs = [dense<"0xB19FD5BB6BB6A33E9DEC0FBD4994853E"> : tensor<2xcomplex<f32>>],
  tf._default_mesh = "|x=4,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xcomplex<f32>> {tf._layout = "sharding_specs:z, mesh:|x=4,y=1,z=2|*CPU", tf._mesh = "|x=4,y=1,z=2|*CPU"}) -> tensor<2xcomplex<f32>> {
    %0 = "tf.Exp"(%arg1) : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:z, mesh:|x=4,y=1,z=2|*CPU"}> : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    return %1 : tensor<2xcomplex<f32>>
  }
}
// -----
// Exp/1
module attributes {
  recorded.inputs = [dense<"0x000000800000003F0000803F000080BF0000803F000000BF000080BF0000803F000080BF00000080000080BF000080BF0000803F0000003F00000080000000BF"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x0000803F4C09D33F54F82D40B25ABC3E54F82D4098451B3FB25ABC3E54F82D40B25ABC3E0000803FB25ABC3EB25ABC3E54F82D404C09D33F0000803F98451B3F"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4xf32> {
    %0 = "tf.Exp"(%arg1) : (tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4xf32>) -> tensor<4x4xf32>
    return %1 : tensor<4x4xf32>
  }
}
// -----
// Exp/15
module attributes {
  recorded.inputs = [dense<"0x0000003F000080BF000000BF0000003F000000BF0000803F000000800000003F0000003F0000003F000000800000008000000080000080BF00000080000000800000803F0000003F000000800000803F000080BF000000000000003F0000803F000000BF000080BF00000080"> : tensor<9x3xf32>],
  recorded.outputs = [dense<"0x4C09D33FB25ABC3E98451B3F4C09D33F98451B3F54F82D400000803F4C09D33F4C09D33F4C09D33F0000803F0000803F0000803FB25ABC3E0000803F0000803F54F82D404C09D33F0000803F54F82D40B25ABC3E0000803F4C09D33F54F82D4098451B3FB25ABC3E0000803F"> : tensor<9x3xf32>],
  tf._default_mesh = "|x=3,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<9x3xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=3,y=1,z=2|*CPU", tf._mesh = "|x=3,y=1,z=2|*CPU"}) -> tensor<9x3xf32> {
    %0 = "tf.Exp"(%arg1) : (tensor<9x3xf32>) -> tensor<9x3xf32>
    return %0 : tensor<9x3xf32>
  }
}
