// PreventGradient/5
module attributes {
  recorded.inputs = [dense<false> : tensor<i1>],
  recorded.outputs = [dense<false> : tensor<i1>],
  tf._default_mesh = "|x=2,y=1,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2,y=1,z=2|*CPU", tf._mesh = "|x=2,y=1,z=2|*CPU"}) -> (tensor<i1> {tf._default_layout = "sharding_specs: mesh:|x=2,y=1,z=2|*CPU"}) {
    %0 = "tf.PreventGradient"(%arg1) : (tensor<i1>) -> tensor<i1>
    return %0 : tensor<i1>
  }
}
// -----
// PreventGradient/21
module attributes {
  recorded.inputs = [dense<[true]> : tensor<1xi1>],
  recorded.outputs = [dense<[true]> : tensor<1xi1>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xi1> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> tensor<1xi1> {
    %0 = "tf.PreventGradient"(%arg1) : (tensor<1xi1>) -> tensor<1xi1>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=2,y=1|*TPU"}> : (tensor<1xi1>) -> tensor<1xi1>
    return %1 : tensor<1xi1>
  }
}
// -----
// PreventGradient/13
module attributes {
  recorded.inputs = [dense<[[3, 9, -8, -3], [3, -5, -2, -1], [1, -8, -3, 1]]> : tensor<3x4xi32>],
  recorded.outputs = [dense<[[3, 9, -8, -3], [3, -5, -2, -1], [1, -8, -3, 1]]> : tensor<3x4xi32>],
  tf._default_mesh = "|x=2,y=2,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4xi32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2,z=1|*CPU", tf._mesh = "|x=2,y=2,z=1|*CPU"}) -> tensor<3x4xi32> {
    %0 = "tf.PreventGradient"(%arg1) : (tensor<3x4xi32>) -> tensor<3x4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=2,y=2,z=1|*CPU"}> : (tensor<3x4xi32>) -> tensor<3x4xi32>
    return %1 : tensor<3x4xi32>
  }
}
// -----
// PreventGradient/10
module attributes {
  recorded.inputs = [dense<"0x94EACE3FDB56AA3F10D0BABF2A5285BF34FDDCBF5F3ED53E3192433F8CE953BF43E129BFF5DEDDBF3EC3AB3D0C59C6BF570B8EBF200CB7BEBFA0E33FC5636C3F"> : tensor<8x2xf32>],
  recorded.outputs = [dense<"0x94EACE3FDB56AA3F10D0BABF2A5285BF34FDDCBF5F3ED53E3192433F8CE953BF43E129BFF5DEDDBF3EC3AB3D0C59C6BF570B8EBF200CB7BEBFA0E33FC5636C3F"> : tensor<8x2xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x2xf32> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> tensor<8x2xf32> {
    %0 = "tf.PreventGradient"(%arg1) : (tensor<8x2xf32>) -> tensor<8x2xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded, mesh:|x=2,y=4|*CPU"}> : (tensor<8x2xf32>) -> tensor<8x2xf32>
    return %1 : tensor<8x2xf32>
  }
}
