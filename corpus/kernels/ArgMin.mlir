// ArgMin/18
module attributes {
  recorded.inputs = [dense<"0x0000E03F0000E03F0000903F"> : tensor<3x1xf32>],
  recorded.outputs = [dense<[0, 0, 0]> : tensor<3xi32>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x1xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> (tensor<3xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ArgMin"(%arg1, %cst) : (tensor<3x1xf32>, tensor<i64>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
}
// -----
// ArgMin/1
module attributes {
  recorded.inputs = [dense<"0x0000E0BF000020BF0000C0BF0000C0BF000000BF0000A0BF000080BE0000D0BF0000E0BF"> : tensor<3x3xf32>],
  recorded.outputs = [dense<[0, 0, 2]> : tensor<3xi32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x3xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> (tensor<3xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=3,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ArgMin"(%arg1, %cst) : (tensor<3x3xf32>, tensor<i64>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
}
// -----
// ArgMin/7
module attributes {
  recorded.inputs = [dense<"0x00000080000000BF0000803F000000BF000000000000803F000080BF000080BF0000003F0000803F000080BF000000BF000000BF0000000000000000000000BF000080BF0000000000000080000080BF0000803F000000000000803F0000003F"> : tensor<6x4xf32>],
  recorded.outputs = [dense<[1, 2, 2, 0, 0, 1]> : tensor<6xi64>],
  tf._default_mesh = "|x=1,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x4xf32> {tf._layout = "sharding_specs:z,unsharded, mesh:|x=1,y=2,z=2|*CPU", tf._mesh = "|x=1,y=2,z=2|*CPU"}) -> tensor<6xi64> {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.ArgMin"(%arg1, %cst) : (tensor<6x4xf32>, tensor<i64>) -> tensor<6xi64>
    return %0 : tensor<6xi64>
  }
}
// -----
// ArgMin/22
module attributes {
  recorded.inputs = [dense<"0x000080BF0000F0BF0000A0BF000000BE000090BF000060BF"> : tensor<6x1xf32>, dense<-10> : tensor<i32>],
  recorded.outputs = [dense<[1]> : tensor<1xi32>],
  tf._default_mesh = "|x=4,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}, %arg2: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=4,y=4|*CPU", tf._mesh = "|x=4,y=4|*CPU"}) -> (tensor<1xi32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=4|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.ClipByValue"(%arg2, %cst, %cst) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %1 = "tf.ArgMin"(%arg1, %0) : (tensor<6x1xf32>, tensor<i32>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
  }
}
