// Tile/13
module attributes {
  recorded.inputs = [dense<[false, false, false, false]> : tensor<4xi1>],
  recorded.outputs = [dense<[false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false]> : tensor<16xi1>],
  tf._default_mesh = "|x=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4xi1> {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU", tf._mesh = "|x=2|*TPU"}) -> tensor<16xi1> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %0 = "tf.Tile"(%arg1, %cst) : (tensor<4xi1>, tensor<1xi32>) -> tensor<16xi1>
    return %0 : tensor<16xi1>
  }
}
// -----
// Tile/8
module attributes {
  recorded.inputs = [dense<"0x6CE61AF66FD1E33F4006045320E5EA3F85F55D945187FFBFA7919BC8ED61F9BF"> : tensor<1x4xf64>],
  recorded.outputs = [dense<"0x6CE61AF66FD1E33F4006045320E5EA3F85F55D945187FFBFA7919BC8ED61F9BF"> : tensor<1x4xf64>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x4xf64> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> tensor<1x4xf64> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Tile"(%arg1, %cst) : (tensor<1x4xf64>, tensor<2xi32>) -> tensor<1x4xf64>
    return %0 : tensor<1x4xf64>
  }
}
// -----
// Tile/16
module attributes {
  recorded.inputs = [dense<"0x0000803F0000003F0000B03F0000603F"> : tensor<2x1x1x2xf32>],
  recorded.outputs = [dense<"0x0000803F0000003F0000B03F0000603F0000803F0000003F0000B03F0000603F0000803F0000003F0000B03F0000603F"> : tensor<6x1x1x2xf32>],
  tf._default_mesh = "|x=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x1x1x2xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=1|*CPU", tf._mesh = "|x=1|*CPU"}) -> (tensor<6x1x1x2xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,unsharded, mesh:|x=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[3, 1, 1, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.Tile"(%arg1, %cst) : (tensor<2x1x1x2xf32>, tensor<4xi32>) -> tensor<6x1x1x2xf32>
    return %0 : tensor<6x1x1x2xf32>
  }
}
// -----
// Tile/7
module attributes {
  recorded.inputs = [dense<"0x00000080000000800000A0BF0000C03F0000403F00000000000000000000A03F000000000000B03F0000403F0000C0BF0000003E0000803F000000800000003F000020BF000000800000B0BF00000000000000800000E0BF000060BF00000080"> : tensor<1x1x2x2x6xf32>],
  recorded.outputs = [dense<"0x00000080000000800000A0BF0000C03F0000403F00000000000000000000A03F000000000000B03F0000403F0000C0BF0000003E0000803F000000800000003F000020BF000000800000B0BF00000000000000800000E0BF000060BF00000080"> : tensor<1x1x2x2x6xf32>],
  tf._default_mesh = "|x=1,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x2x2x6xf32> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded,x,y, mesh:|x=1,y=2|*TPU", tf._mesh = "|x=1,y=2|*TPU"}) -> (tensor<1x1x2x2x6xf32> {tf._default_layout = "sharding_specs:unsharded,unsharded,unsharded,x,unsharded, mesh:|x=1,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<5xi32>}> : () -> tensor<5xi32>
    %0 = "tf.Relayout"(%cst) <{layout = "sharding_specs:unsharded, mesh:|x=1,y=2|*TPU"}> : (tensor<5xi32>) -> tensor<5xi32>
    %1 = "tf.Tile"(%arg1, %0) : (tensor<1x1x2x2x6xf32>, tensor<5xi32>) -> tensor<1x1x2x2x6xf32>
    return %1 : tensor<1x1x2x2x6xf32>
  }
}
