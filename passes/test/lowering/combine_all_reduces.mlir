// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-allreduce-combine-optimization | FileCheck %s

// The second travels with one of the others. The third needs the first, and a sum is of another kind.
// CHECK-LABEL: @main
// CHECK-DAG: "tf.DTensorAllReduce"{{.*}}"Max"{{.*}} -> tensor<7xf32>
// CHECK-DAG: "tf.DTensorAllReduce"{{.*}}"Max"{{.*}} -> tensor<4xf32>
// CHECK-DAG: "tf.DTensorAllReduce"{{.*}}"Add"{{.*}} -> tensor<4xf32>
// CHECK-NOT: AllReduce
!groups = tensor<2x2xi32>
!t = tensor<4xf32>
#max = {reduce_op = "Max", device_type = "CPU"}
func.func @main(%a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %b: tensor<3xf32>) -> (tensor<3xf32>, !t, !t) {
  %groups = "tf.Const"() {value = dense<[[0, 1], [2, 3]]> : !groups} : () -> !groups
  %first = "tf.DTensorAllReduce"(%a, %groups) <#max> : (!t, !groups) -> !t
  %second = "tf.DTensorAllReduce"(%b, %groups) <#max> : (tensor<3xf32>, !groups) -> tensor<3xf32>
  %third = "tf.DTensorAllReduce"(%first, %groups) <#max> : (!t, !groups) -> !t
  %sum = "tf.DTensorAllReduce"(%a, %groups) {reduce_op = "Add", device_type = "CPU"} : (!t, !groups) -> !t
  return %second, %third, %sum : tensor<3xf32>, !t, !t
}
