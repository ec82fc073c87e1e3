// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -tf-tpu-reorder-replicate-partitioned-inputs | FileCheck %s

// The operands are transposed, and each new replicated input has the type of a piece.
// CHECK-LABEL: @two_by_two
// CHECK-NEXT: %[[CORE0:.*]] = "tf.TPUReplicatedInput"(%arg0, %arg2) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[CORE1:.*]] = "tf.TPUReplicatedInput"(%arg1, %arg3) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[WHOLE:.*]] = "tf.TPUPartitionedInput"(%[[CORE0]], %[[CORE1]]) {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %[[WHOLE]]
!piece = tensor<2xf32>
!t = tensor<4xf32>
func.func @two_by_two(%a0: !piece, %a1: !piece, %b0: !piece, %b1: !piece) -> !t {
  %a = "tf.TPUPartitionedInput"(%a0, %a1) {partition_dim = 0} : (!piece, !piece) -> !t
  %b = "tf.TPUPartitionedInput"(%b0, %b1) {partition_dim = 0} : (!piece, !piece) -> !t
  %r = "tf.TPUReplicatedInput"(%a, %b) : (!t, !t) -> !t
  return %r : !t
}

// -----

!t = tensor<4xf32>
func.func @only_one_is_partitioned(%x: !t) -> !t {
  %a = "tf.TPUPartitionedInput"(%x, %x) {partition_dim = -1} : (!t, !t) -> !t
  // expected-error @+1 {{expects all inputs from 'tf.TPUPartitionedInput' ops}}
  %r = "tf.TPUReplicatedInput"(%a, %x) : (!t, !t) -> !t
  return %r : !t
}

// -----

!t = tensor<4xf32>
func.func @other_numbers_of_cores(%x: !t) -> !t {
  %a = "tf.TPUPartitionedInput"(%x, %x) {partition_dim = -1} : (!t, !t) -> !t
  // expected-error @+1 {{expects 2 operands but found 1}}
  %b = "tf.TPUPartitionedInput"(%x) {partition_dim = -1} : (!t) -> !t
  %r = "tf.TPUReplicatedInput"(%a, %b) : (!t, !t) -> !t
  return %r : !t
}

// -----

!t = tensor<f32>
func.func @numbered_input(%a: !t, %b: !t) -> !t {
  %0 = "tf.TPUPartitionedInput"(%a, %a) {partition_dim = -1} : (!t, !t) -> !t
  %1 = "tf.TPUPartitionedInput"(%b, %b) {partition_dim = -1} : (!t, !t) -> !t
  // expected-error @+1 {{unsupported index = 1}}
  %2 = "tf.TPUReplicatedInput"(%0, %1) {index = 1} : (!t, !t) -> !t
  return %2 : !t
}
