// RUN: shardcheck-opt %s -dtensor-spmd-expansion='record-causes print-values=tf.Sum' | FileCheck %s

// CHECK: %[[SUM:.*]] = "tf.DTensorAllReduce"
// CHECK-SAME: dtensor.cause = "reduces over a sharded axis", dtensor.cause_op = "tf.Sum"
// CHECK: %[[TEXT:.*]] = "tf.StringFormat"(%arg0, %[[SUM]]){{.*}}"Core %s: %s"
// CHECK: "tf.PrintV2"(%[[TEXT]])
func.func @main(%id: tensor<i32>, %a: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<f32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Sum"(%a, %axis) {_layout = ["sharding_specs: mesh:|x=2|*CPU"]} : (tensor<4xf32>, tensor<i32>) -> tensor<f32>
  return %b : tensor<f32>
}
