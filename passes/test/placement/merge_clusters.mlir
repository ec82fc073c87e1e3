// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-op-to-device-cluster -dtensor-merge-clusters | FileCheck %s

// Each mesh keeps the order of its own ops.
// CHECK-LABEL: @main
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT:   "tf.Second"
// CHECK-NEXT:   tf_device.return
// CHECK-NEXT: _mesh = "b|
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT:   "tf.First"
// CHECK-NEXT:   "tf.Third"
// CHECK-NEXT:   tf_device.return
// CHECK-NEXT: _mesh = "a|
func.func @main() {
  "tf.First"() {_mesh = "a|x=2|*CPU"} : () -> ()
  "tf.Second"() {_mesh = "b|x=2|*TPU"} : () -> ()
  "tf.Third"() {_mesh = "a|x=2|*CPU"} : () -> ()
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{has no '_mesh'}}
  "tf.NoOp"() : () -> ()
  return
}
