// Folding drops the `_layout` of a constant, and the result keeps its own.
// RUN: shardcheck check %s --pipeline='-dtensor-pipeline=lower=false -sccp -canonicalize'
// RUN: shardcheck-opt %s -dtensor-pipeline=lower=false -sccp | FileCheck %s

// CHECK: -> (tensor<2xf32> {{.*}}tf._layout = "sharding_specs:x,
func.func @main(%id: tensor<i32>) -> tensor<4xf32> {
  %twos = "tf.Const"() {value = dense<2.0> : tensor<4xf32>} : () -> tensor<4xf32>
  %halves = "tf.Relayout"(%twos) {layout = "sharding_specs:x, mesh:|x=2|*CPU"} : (tensor<4xf32>) -> tensor<4xf32>
  return %halves : tensor<4xf32>
}
