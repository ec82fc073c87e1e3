// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-all-reduce-lowering | FileCheck %s

// On a CPU, devices find their group by a key from a table. Bools travel as integers.
// CHECK-LABEL: @main
// CHECK: dense<[0, 0, 1, 1]>
// CHECK: "tf.CollectiveReduceV2"{{.*}}merge_op = "Min"{{.*}} -> tensor<4xi32>
// CHECK: "tf.XlaAllReduce"{{.*}}reduce_op = "Add"
!groups = tensor<2x2xi32>
func.func @main(%id: tensor<i32>, %a: tensor<4xi1>, %b: tensor<4xf32>) -> (tensor<4xi1>, tensor<4xf32>) {
  %groups = "tf.Const"() {value = dense<[[0, 1], [2, 3]]> : !groups} : () -> !groups
  %c = "tf.DTensorAllReduce"(%a, %groups) {reduce_op = "All", device_type = "CPU"} : (tensor<4xi1>, !groups) -> tensor<4xi1>
  %d = "tf.DTensorAllReduce"(%b, %groups) {reduce_op = "Add", device_type = "TPU"} : (tensor<4xf32>, !groups) -> tensor<4xf32>
  return %c, %d : tensor<4xi1>, tensor<4xf32>
}

// -----

func.func @main(%id: tensor<i32>, %a: tensor<4xf32>, %groups: tensor<2x2xi32>) -> tensor<4xf32> {
  // expected-error @+1 {{group_assignment should be a constant}}
  %b = "tf.DTensorAllReduce"(%a, %groups) {reduce_op = "Add"} : (tensor<4xf32>, tensor<2x2xi32>) -> tensor<4xf32>
  return %b : tensor<4xf32>
}
