// Size/6
module attributes {
  recorded.inputs = [dense<[3, 3]> : tensor<2xui8>],
  recorded.outputs = [dense<2> : tensor<i32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui8> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> (tensor<i32> {tf._default_layout = "sharding_specs: mesh:|x=2|*CPU"}) {
    %0 = "tf.Size"(%arg1) : (tensor<2xui8>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// Size/9
module attributes {
  recorded.inputs = [dense<[[0, 1], [0, 1]]> : tensor<2x2xui64>],
  recorded.outputs = [dense<4> : tensor<i32>],
  tf._default_mesh = "|x=1,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xui64> {tf._layout = "sharding_specs:z,y, mesh:|x=1,y=2,z=2|*CPU", tf._mesh = "|x=1,y=2,z=2|*CPU"}) -> (tensor<i32> {tf._default_layout = "sharding_specs: mesh:|x=1,y=2,z=2|*CPU"}) {
    %0 = "tf.Size"(%arg1) : (tensor<2x2xui64>) -> tensor<i32>
    return %0 : tensor<i32>
  }
}
// -----
// Size/12
module attributes {
  recorded.inputs = [dense<"0xE1BCFD3F3DAF7DBE"> : tensor<complex<f32>>],
  recorded.outputs = [dense<1> : tensor<i32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<complex<f32>> {tf._layout = "sharding_specs: mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> tensor<i32> {
    %0 = "tf.Size"(%arg1) : (tensor<complex<f32>>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=4,y=3|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
// -----
// Size/21
module attributes {
  recorded.inputs = [dense<[[-53, -87, 77, -98], [93, 47, 17, 13], [-84, -19, 60, -84]]> : tensor<3x4xi64>],
  recorded.outputs = [dense<12> : tensor<i32>],
  tf._default_mesh = "|x=1,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4xi64> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=2,z=1|*CPU", tf._mesh = "|x=1,y=2,z=1|*CPU"}) -> tensor<i32> {
    %0 = "tf.Size"(%arg1) : (tensor<3x4xi64>) -> tensor<i32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs: mesh:|x=1,y=2,z=1|*CPU"}> : (tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
}
