// An ignored index gives +0, whose reciprocal is +inf, though no device owns its element.
func.func @main(
    %id: tensor<i32>,
    %a: tensor<64xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<2xf32> {
  %rows = "tf.Const"() {value = dense<[[64], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>
  %zero = "tf.GatherNd"(%a, %rows) {bad_indices_policy = "IGNORE"}
      : (tensor<64xf32>, tensor<2x1xi32>) -> tensor<2xf32>
  %inverse = "tf.Reciprocal"(%zero) : (tensor<2xf32>) -> tensor<2xf32>
  return %inverse : tensor<2xf32>
}
