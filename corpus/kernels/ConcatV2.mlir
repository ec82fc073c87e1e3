// ConcatV2/14
module attributes {
  recorded.inputs = [dense<[[false, false], [true, false], [true, false], [false, false]]> : tensor<4x2xi1>, dense<[[false, false], [false, true], [false, true], [false, false]]> : tensor<4x2xi1>],
  recorded.outputs = [dense<[[false, false], [true, false], [true, false], [false, false], [false, false], [false, true], [false, true], [false, false]]> : tensor<8x2xi1>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x2xi1> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<4x2xi1> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<8x2xi1> {tf._default_layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ConcatV2"(%arg1, %arg2, %cst) : (tensor<4x2xi1>, tensor<4x2xi1>, tensor<i32>) -> tensor<8x2xi1>
    return %0 : tensor<8x2xi1>
  }
}
// -----
// ConcatV2/6
module attributes {
  recorded.inputs = [dense<[[0, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [0, 1, 1, 1, 0, 1, 1], [1, 0, 1, 1, 1, 0, 1]]> : tensor<4x7xui8>, dense<[[0, 1, 1, 1, 1, 1, 0], [1, 0, 0, 0, 1, 1, 1]]> : tensor<2x7xui8>],
  recorded.outputs = [dense<[[0, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [0, 1, 1, 1, 0, 1, 1], [1, 0, 1, 1, 1, 0, 1], [0, 1, 1, 1, 1, 1, 0], [1, 0, 0, 0, 1, 1, 1]]> : tensor<6x7xui8>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x7xui8> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}, %arg2: tensor<2x7xui8> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<6x7xui8> {tf._default_layout = "sharding_specs:x,unsharded, mesh:|x=2,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-2> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ConcatV2"(%arg1, %arg2, %cst) : (tensor<4x7xui8>, tensor<2x7xui8>, tensor<i64>) -> tensor<6x7xui8>
    return %0 : tensor<6x7xui8>
  }
}
// -----
// ConcatV2/16
module attributes {
  recorded.inputs = [dense<"0x964CC93E38D6A73FBC86603F59AE37BF488B05BF910E233FF23E0DBFCA61A33F36486ABF4280D1BFC077B93FF02E2E3F"> : tensor<12x1xf32>, dense<"0xA675C4BF0543BA3E919F8CBFDE6A9CBD"> : tensor<4x1xf32>, dense<"0x02D5A3BF0C24523F2C16A03F9B0BD03FA59DF0BFE2013DBFA4DDC03F5051CBBFAFCE24BF49D2C5BE735AC7BFEAEB703F"> : tensor<12x1xf32>],
  recorded.outputs = [dense<"0x964CC93E38D6A73FBC86603F59AE37BF488B05BF910E233FF23E0DBFCA61A33F36486ABF4280D1BFC077B93FF02E2E3FA675C4BF0543BA3E919F8CBFDE6A9CBD02D5A3BF0C24523F2C16A03F9B0BD03FA59DF0BFE2013DBFA4DDC03F5051CBBFAFCE24BF49D2C5BE735AC7BFEAEB703F"> : tensor<28x1xf32>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x1xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}, %arg2: tensor<4x1xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}, %arg3: tensor<12x1xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> tensor<28x1xf32> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ConcatV2"(%arg1, %arg2, %arg3, %cst) : (tensor<12x1xf32>, tensor<4x1xf32>, tensor<12x1xf32>, tensor<i32>) -> tensor<28x1xf32>
    return %0 : tensor<28x1xf32>
  }
}
// -----
// ConcatV2/13
module attributes {
  recorded.inputs = [dense<"0x000000BF000000BF000000BF000000BF0000003F000080BF000080BF0000803F0000003F0000003F00000000000000BF0000003F000000800000803F000080BF000000BF0000803F0000003F0000003F000080BF000080BF000000BF000080BF0000803F000000BF000000BF0000803F00000080000080BF00000080000000BF"> : tensor<4x4x2xf32>, dense<"0x000080BF000000BF000000BF0000803F0000803F00000080000000BF0000003F000080BF0000803F0000003F000080BF0000003F0000803F000000BF0000003F00000000000080BF00000080000080BF0000803F000000BF0000803F000000BF"> : tensor<3x4x2xf32>],
  recorded.outputs = [dense<"0x000000BF000000BF000000BF000000BF0000003F000080BF000080BF0000803F0000003F0000003F00000000000000BF0000003F000000800000803F000080BF000000BF0000803F0000003F0000003F000080BF000080BF000000BF000080BF0000803F000000BF000000BF0000803F00000080000080BF00000080000000BF000080BF000000BF000000BF0000803F0000803F00000080000000BF0000003F000080BF0000803F0000003F000080BF0000003F0000803F000000BF0000003F00000000000080BF00000080000080BF0000803F000000BF0000803F000000BF"> : tensor<7x4x2xf32>],
  tf._default_mesh = "|x=3,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x4x2xf32> {tf._layout = "sharding_specs:y,z,unsharded, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}, %arg2: tensor<3x4x2xf32> {tf._layout = "sharding_specs:x,unsharded,z, mesh:|x=3,y=2,z=2|*CPU", tf._mesh = "|x=3,y=2,z=2|*CPU"}) -> (tensor<7x4x2xf32> {tf._default_layout = "sharding_specs:unsharded,y,z, mesh:|x=3,y=2,z=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ConcatV2"(%arg1, %arg2, %cst) : (tensor<4x4x2xf32>, tensor<3x4x2xf32>, tensor<i32>) -> tensor<7x4x2xf32>
    return %0 : tensor<7x4x2xf32>
  }
}
