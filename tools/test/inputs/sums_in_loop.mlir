// Adds the column sums of a sharded matrix to it, three times.
func.func @main(
    %id: tensor<i32>,
    %a: tensor<4x2xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"})
    -> tensor<4x2xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %last:2 = "tf.WhileRegion"(%zero, %a) ({
  ^bb0(%turn: tensor<i32>, %b: tensor<4x2xf32>):
    %goes_on = "tf.Less"(%turn, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%goes_on) : (tensor<i1>) -> ()
  }, {
  ^bb0(%turn: tensor<i32>, %b: tensor<4x2xf32>):
    %next = "tf.AddV2"(%turn, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %sum = "tf.Sum"(%b, %zero) : (tensor<4x2xf32>, tensor<i32>) -> tensor<2xf32>
    %c = "tf.AddV2"(%b, %sum) : (tensor<4x2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
    "tf.Yield"(%next, %c) : (tensor<i32>, tensor<4x2xf32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<4x2xf32>) -> (tensor<i32>, tensor<4x2xf32>)
  return %last#1 : tensor<4x2xf32>
}
