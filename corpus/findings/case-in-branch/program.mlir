module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %arg2: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}, %arg3: tensor<i32> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> tensor<2xf32> {
    %0 = "tf.IfRegion"(%arg2) <{is_stateless = true}> ({
      %1:2 = "tf.CaseRegion"(%arg3) <{is_stateless = true}> ({
        "tf.Yield"(%arg1, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> ()
      }, {
        "tf.Yield"(%arg1, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> ()
      }) : (tensor<i32>) -> (tensor<2xf32>, tensor<2xf32>)
      "tf.Yield"(%1#0) : (tensor<2xf32>) -> ()
    }, {
      "tf.Yield"(%arg1) : (tensor<2xf32>) -> ()
    }) : (tensor<i1>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
