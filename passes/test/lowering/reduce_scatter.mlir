// RUN: shardcheck-opt %s -dtensor-reduce-scatter-lowering | FileCheck %s --check-prefix=CPU
// RUN: sed 's/[*]CPU/*TPU/g' %s | shardcheck-opt -dtensor-reduce-scatter-lowering | FileCheck %s --check-prefix=TPU

// TensorFlow has no kernel for a CPU.
// CPU: %[[TOTAL:.*]] = "tf.DTensorAllReduce"(%arg1,
// CPU-NEXT: "tf.DTensorAllScatter"(%[[TOTAL]]){{.*}}output_layout = #dtensor.layout<sharding_specs:y,
// TPU: "tf.XlaReduceScatter"(%arg1, {{.*}} -> tensor<2xf32>
!groups = tensor<2x2xi32>
func.func @main(%id: tensor<i32>, %a: tensor<4xf32>) -> tensor<2xf32> {
  %groups = "tf.Const"() {value = dense<[[0, 1], [2, 3]]> : !groups} : () -> !groups
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.DTensorReduceScatter"(%a, %groups, %axis) {reduce_op = "Add", _layout = ["sharding_specs:y, mesh:|x=2,y=2|*CPU"]}
      : (tensor<4xf32>, !groups, tensor<i32>) -> tensor<2xf32>
  return %b : tensor<2xf32>
}
