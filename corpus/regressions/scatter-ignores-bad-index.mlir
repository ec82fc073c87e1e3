// A scatter that is built anew for a shard must keep its policy for indices out of range.
func.func @main(
    %id: tensor<i32>,
    %a: tensor<1x2xf32> {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"})
    -> tensor<1x2xf32> {
  %rows = "tf.Const"() {value = dense<1> : tensor<1x1xi64>} : () -> tensor<1x1xi64>
  %sum = "tf.TensorScatterAdd"(%a, %rows, %a) {bad_indices_policy = "IGNORE"}
      : (tensor<1x2xf32>, tensor<1x1xi64>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %sum : tensor<1x2xf32>
}
