// A mean that is exactly zero in one order of terms is nearly zero in another.
module attributes {tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x9x9x1xf32> {tf._layout = "sharding_specs:unsharded,unsharded,x,unsharded, mesh:|x=3|*CPU", tf._mesh = "|x=3|*CPU"}) -> tensor<1x9x1x1xi1> {
    %cst = "tf.Const"() <{value = dense<[0, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.Mean"(%arg1, %cst) <{keep_dims = true}> : (tensor<1x9x9x1xf32>, tensor<2xi32>) -> tensor<1x9x1x1xf32>
    %1 = "tf.Cast"(%0) : (tensor<1x9x1x1xf32>) -> tensor<1x9x1x1xi1>
    return %1 : tensor<1x9x1x1xi1>
  }
}
