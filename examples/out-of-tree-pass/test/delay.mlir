// FileCheck shows that the pass did something, and `diff` that it kept the meaning.
// RUN: shardcheck-opt %s -dtensor-pipeline=lower=false | example-opt -delay-all-reduce -o %t
// RUN: FileCheck %s < %t
// RUN: shardcheck diff %s %t

// CHECK: %[[NEGATED:.*]] = "tf.Neg"
// CHECK: "tf.DTensorAllReduce"(%[[NEGATED]],
func.func @main(%id: tensor<i32>,
                %a: tensor<8xf32> {tf._layout = "sharding_specs:x, mesh:|x=4|*CPU"}) -> tensor<f32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %sum = "tf.Sum"(%a, %axis) : (tensor<8xf32>, tensor<i32>) -> tensor<f32>
  %negated = "tf.Neg"(%sum) : (tensor<f32>) -> tensor<f32>
  return %negated : tensor<f32>
}
