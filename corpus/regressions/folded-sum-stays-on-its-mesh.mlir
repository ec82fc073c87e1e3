// Constants that were moved to another mesh are added there, even if the sum is folded.
module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%id: tensor<i32>) -> tensor<2xi32> {
    %pair = "tf.Const"() {value = dense<[3, 5]> : tensor<2xi32>} : () -> tensor<2xi32>
    %moved = "tf.Relayout"(%pair) {layout = "sharding_specs:unsharded, mesh:other|x=2|*TPU"}
        : (tensor<2xi32>) -> tensor<2xi32>
    %sum = "tf.AddV2"(%moved, %moved) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    return %sum : tensor<2xi32>
  }
}
