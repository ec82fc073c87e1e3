// Adds the column sums of a sharded matrix to a variable, and gives them scaled.
func.func @main(
    %id: tensor<i32>,
    %a: tensor<4x2xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"},
    %scale: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU"},
    %total: tensor<!tf_type.resource<tensor<2xf32>>> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"})
    -> tensor<2xf32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %sum = "tf.Sum"(%a, %axis) : (tensor<4x2xf32>, tensor<i32>) -> tensor<2xf32>
  "tf.AssignAddVariableOp"(%total, %sum) : (tensor<!tf_type.resource<tensor<2xf32>>>, tensor<2xf32>) -> ()
  %scaled = "tf.Mul"(%sum, %scale) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %scaled : tensor<2xf32>
}
