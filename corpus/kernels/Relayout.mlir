// Relayout/12
module attributes {
  recorded.inputs = [dense<"0x000000C0"> : tensor<f32>],
  recorded.outputs = [dense<"0x000000C0"> : tensor<f32>],
  tf._default_mesh = "|x=3,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU", tf._mesh = "|x=3,y=4,z=1|*CPU"}) -> (tensor<f32> {tf._default_layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU"}) {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs: mesh:|x=3,y=4,z=1|*CPU"}> : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
// -----
// Relayout/13
module attributes {
  recorded.inputs = [dense<[[[2, 9]]]> : tensor<1x1x2xi16>],
  recorded.outputs = [dense<[[[2, 9]]]> : tensor<1x1x2xi16>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1x2xi16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=1,y=4|*CPU", tf._mesh = "|x=1,y=4|*CPU"}) -> (tensor<1x1x2xi16> {tf._default_layout = "sharding_specs:unsharded,x,unsharded, mesh:|x=1,y=4|*CPU"}) {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=1,y=4|*CPU"}> : (tensor<1x1x2xi16>) -> tensor<1x1x2xi16>
    return %0 : tensor<1x1x2xi16>
  }
}
// -----
// Relayout/10
module attributes {
  recorded.inputs = [dense<"0x2C682E3F88D1D73F28C9DE3F38D175BF27AD45BF8B8569BE"> : tensor<6xf32>],
  recorded.outputs = [dense<"0x2C682E3F88D1D73F28C9DE3F38D175BF27AD45BF8B8569BE"> : tensor<6xf32>],
  tf._default_mesh = "|x=4,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6xf32> {tf._layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU", tf._mesh = "|x=4,y=2|*CPU"}) -> tensor<6xf32> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:y, mesh:|x=4,y=2|*CPU"}> : (tensor<6xf32>) -> tensor<6xf32>
    return %1 : tensor<6xf32>
  }
}
// -----
// Relayout/22
module attributes {
  recorded.inputs = [dense<[[7, 7, 8, 10, 7, 1], [9, 2, 6, 6, 2, 10], [10, 4, 7, 8, 1, 5], [2, 10, 9, 3, 3, 6], [6, 6, 6, 6, 6, 3]]> : tensor<5x6xui32>],
  recorded.outputs = [dense<[[7, 7, 8, 10, 7, 1], [9, 2, 6, 6, 2, 10], [10, 4, 7, 8, 1, 5], [2, 10, 9, 3, 3, 6], [6, 6, 6, 6, 6, 3]]> : tensor<5x6xui32>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<5x6xui32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<5x6xui32> {
    %0 = "tf.Relayout"(%arg1) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=3|*CPU"}> : (tensor<5x6xui32>) -> tensor<5x6xui32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded,x, mesh:|x=3|*CPU"}> : (tensor<5x6xui32>) -> tensor<5x6xui32>
    return %1 : tensor<5x6xui32>
  }
}
