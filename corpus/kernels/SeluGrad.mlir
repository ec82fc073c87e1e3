// SeluGrad/8
module attributes {
  recorded.inputs = [dense<"0x8EB3BA283A22EFBF"> : tensor<f64>, dense<"0xBB45875AC416F8BF"> : tensor<f64>],
  recorded.outputs = [dense<"0xCE5A817A3C73CFBF"> : tensor<f64>],
  tf._default_mesh = "|x=1,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}, %arg2: tensor<f64> {tf._layout = "sharding_specs: mesh:|x=1,y=3|*CPU", tf._mesh = "|x=1,y=3|*CPU"}) -> tensor<f64> {
    %0 = "tf.SeluGrad"(%arg1, %arg2) : (tensor<f64>, tensor<f64>) -> tensor<f64>
    return %0 : tensor<f64>
  }
}
// -----
// SeluGrad/20
module attributes {
  recorded.inputs = [dense<"0x000000BF000000C0000000BF0000F0BF"> : tensor<1x4x1xf32>, dense<"0x0000F0BF0000D0BF000080BF000000BE"> : tensor<1x4x1xf32>],
  recorded.outputs = [dense<"0xA0696F3D304B88BECC12C2BED0F843C0"> : tensor<1x4x1xf32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4x1xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<1x4x1xf32> {tf._layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<1x4x1xf32> {
    %0 = "tf.SeluGrad"(%arg1, %arg2) : (tensor<1x4x1xf32>, tensor<1x4x1xf32>) -> tensor<1x4x1xf32>
    return %0 : tensor<1x4x1xf32>
  }
}
// -----
// SeluGrad/10
module attributes {
  recorded.inputs = [dense<"0x000080BF000040C1000060C1000030410000803F00007041"> : tensor<6xf32>, dense<"0x00006041000040410000C0C000008040000060C100004041"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x5F7D86BF0EBC49C1E28B6D4263EC3841D3DE43C1122B7C41"> : tensor<6xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}, %arg2: tensor<6xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<6xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=4,y=3|*CPU"}) {
    %0 = "tf.SeluGrad"(%arg1, %arg2) : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
    return %0 : tensor<6xf32>
  }
}
// -----
// SeluGrad/5
module attributes {
  recorded.inputs = [dense<"0x00000080000000800000803F00000000000000BF000080BF00000000000080BF0000003F0000003F00000080000080BF00000080000080BF0000803F0000003F"> : tensor<4x4xf32>, dense<"0x000000BF0000003F000080BF0000003F000000000000803F0000803F000080BF000000800000803F000000BF000000BF000080BF00000080000000BF000080BF"> : tensor<4x4xf32>],
  recorded.outputs = [dense<"0x0000008000000080CC12423F000000005F7D06BF5F7D86BF00000000CC1242BF5F7D063F5F7D063F000000806609A1BF000000805F7D86BF6609A13FCC12C23E"> : tensor<4x4xf32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}, %arg2: tensor<4x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<4x4xf32> {
    %0 = "tf.SeluGrad"(%arg1, %arg2) : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
    return %0 : tensor<4x4xf32>
  }
}
