// The classes of the softmax are sharded.
module attributes {tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(
      %id: tensor<i32>,
      %x: tensor<6x5xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=4|*CPU"},
      %w: tensor<5x8xf32> {tf._layout = "sharding_specs:unsharded,y, mesh:|x=2,y=4|*CPU"},
      %labels: tensor<6x8xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=4|*CPU"})
      -> (tensor<6x8xf32>, tensor<6x5xf32>) {
    %hidden = "tf.Tanh"(%x) : (tensor<6x5xf32>) -> tensor<6x5xf32>
    %logits = "tf.MatMul"(%hidden, %w) : (tensor<6x5xf32>, tensor<5x8xf32>) -> tensor<6x8xf32>
    %odds = "tf.Softmax"(%logits) : (tensor<6x8xf32>) -> tensor<6x8xf32>
    %error = "tf.Sub"(%odds, %labels) : (tensor<6x8xf32>, tensor<6x8xf32>) -> tensor<6x8xf32>
    %other = "tf.Neg"(%hidden) : (tensor<6x5xf32>) -> tensor<6x5xf32>
    return %error, %other : tensor<6x8xf32>, tensor<6x5xf32>
  }
}
