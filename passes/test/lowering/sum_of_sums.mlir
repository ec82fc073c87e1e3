// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-allreduce-sum-optimization | FileCheck %s

// CHECK-LABEL: @main
// CHECK: %[[SUM:.*]] = "tf.AddV2"(%arg0, %arg1)
// CHECK-NEXT: %[[TOTAL:.*]] = "tf.DTensorAllReduce"(%[[SUM]],
// CHECK-NEXT: return %[[TOTAL]]
!groups = tensor<2x2xi32>
!t = tensor<4xf32>
func.func @main(%a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}, %b: !t) -> !t {
  %groups = "tf.Const"() {value = dense<[[0, 1], [2, 3]]> : !groups} : () -> !groups
  %c = "tf.DTensorAllReduce"(%a, %groups) {reduce_op = "Add"} : (!t, !groups) -> !t
  %d = "tf.DTensorAllReduce"(%b, %groups) {reduce_op = "Add"} : (!t, !groups) -> !t
  %e = "tf.AddV2"(%c, %d) : (!t, !t) -> !t
  return %e : !t
}
