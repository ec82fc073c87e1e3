// A loop hands a value on unchanged, and the result is wanted in another layout.
module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%id: tensor<i32>, %a: tensor<2xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}, %again: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2|*CPU"}) -> (tensor<2xf32> {tf._default_layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
    %0:2 = "tf.WhileRegion"(%again, %a) <{is_stateless = true}> ({
    ^bb0(%flag: tensor<i1>, %value: tensor<2xf32>):
      "tf.Yield"(%flag) : (tensor<i1>) -> ()
    }, {
    ^bb0(%flag: tensor<i1>, %value: tensor<2xf32>):
      %no = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
      "tf.Yield"(%no, %value) : (tensor<i1>, tensor<2xf32>) -> ()
    }) : (tensor<i1>, tensor<2xf32>) -> (tensor<i1>, tensor<2xf32>)
    return %0#1 : tensor<2xf32>
  }
}
