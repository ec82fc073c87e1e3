// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-propagate-device-id-to-function-args | FileCheck %s

// CHECK-LABEL: @main
// CHECK-NEXT: "tf.PartitionedCall"(%arg0, %arg1)
// CHECK-LABEL: func private @outer(%arg0: tensor<i32>, %arg1: tensor<f32>)
// CHECK-NEXT: "tf.PartitionedCall"(%arg0)
// CHECK-LABEL: func private @inner(%arg0: tensor<i32>)
// CHECK-LABEL: func private @unused()
func.func @main(%id: tensor<i32>, %x: tensor<f32>) {
  "tf.PartitionedCall"(%x) {f = @outer} : (tensor<f32>) -> ()
  return
}
func.func private @outer(%x: tensor<f32>) {
  "tf.PartitionedCall"() {f = @inner} : () -> ()
  return
}
func.func private @inner() { return }
func.func private @unused() { return }
