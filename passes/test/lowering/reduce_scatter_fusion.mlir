// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-allreduce-scatter-optimization | FileCheck %s

// The groups lie along y, so only a slice along y joins the all-reduce.
// CHECK-LABEL: @main
// CHECK: "tf.DTensorReduceScatter"(%arg0, {{.*}}"Max"{{.*}} -> tensor<2xf32>
// CHECK-NEXT: "tf.DTensorAllReduce"
// CHECK-NEXT: "tf.DTensorAllScatter"
!groups = tensor<2x2xi32>
#whole = #dtensor.layout<sharding_specs:unsharded, mesh:|x=2,y=2|*CPU>
#x = #dtensor.layout<sharding_specs:x, mesh:|x=2,y=2|*CPU>
#y = #dtensor.layout<sharding_specs:y, mesh:|x=2,y=2|*CPU>
func.func @main(%a: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %groups = "tf.Const"() {value = dense<[[0, 1], [2, 3]]> : !groups} : () -> !groups
  %b = "tf.DTensorAllReduce"(%a, %groups) {reduce_op = "Max"} : (tensor<4xf32>, !groups) -> tensor<4xf32>
  %c = "tf.DTensorAllScatter"(%b) {input_layout = #whole, output_layout = #y} : (tensor<4xf32>) -> tensor<2xf32>
  %d = "tf.DTensorAllReduce"(%a, %groups) {reduce_op = "Max"} : (tensor<4xf32>, !groups) -> tensor<4xf32>
  %e = "tf.DTensorAllScatter"(%d) {input_layout = #whole, output_layout = #x} : (tensor<4xf32>) -> tensor<2xf32>
  return %c, %e : tensor<2xf32>, tensor<2xf32>
}
