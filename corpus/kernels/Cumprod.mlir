// Cumprod/11
module attributes {
  recorded.inputs = [dense<"0x51717C3F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x51717C3F"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:y, mesh:|x=2,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
    %0 = "tf.Cumprod"(%arg1, %cst) <{exclusive = false, reverse = false}> : (tensor<1xf32>, tensor<i64>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Cumprod/7
module attributes {
  recorded.inputs = [dense<"0x0000603F"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0000603F"> : tensor<1xf32>],
  tf._default_mesh = "|x=4,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU", tf._mesh = "|x=4,y=3|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=4,y=3|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cumprod"(%arg1, %cst) <{exclusive = false, reverse = true}> : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Cumprod/23
module attributes {
  recorded.inputs = [dense<"0x0000B0BF000080BE"> : tensor<1x1xcomplex<f32>>],
  recorded.outputs = [dense<"0x0000B0BF000080BE"> : tensor<1x1xcomplex<f32>>],
  tf._default_mesh = "|x=2,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f32>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2,y=1|*CPU", tf._mesh = "|x=2,y=1|*CPU"}) -> tensor<1x1xcomplex<f32>> {
    %cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cumprod"(%arg1, %cst) <{exclusive = false, reverse = true}> : (tensor<1x1xcomplex<f32>>, tensor<i32>) -> tensor<1x1xcomplex<f32>>
    return %0 : tensor<1x1xcomplex<f32>>
  }
}
// -----
// Cumprod/10
module attributes {
  recorded.inputs = [dense<"0x000000000000F63F000000000000E03F"> : tensor<1x1xcomplex<f64>>],
  recorded.outputs = [dense<"0x000000000000F63F000000000000E03F"> : tensor<1x1xcomplex<f64>>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x1xcomplex<f64>> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> tensor<1x1xcomplex<f64>> {
    %cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.Cumprod"(%arg1, %cst) <{exclusive = false, reverse = true}> : (tensor<1x1xcomplex<f64>>, tensor<i32>) -> tensor<1x1xcomplex<f64>>
    return %0 : tensor<1x1xcomplex<f64>>
  }
}
