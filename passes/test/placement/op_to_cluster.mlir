// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-op-to-device-cluster | FileCheck %s

// Only the op that names a mesh gives its cluster one.
// CHECK-LABEL: @main
// CHECK-NEXT: %[[A:.*]] = "tf_device.cluster"
// CHECK-NEXT:   "tf.Neg"
// CHECK-NEXT:   tf_device.return
// CHECK-NEXT: }) : ()
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT:   "tf.Relayout"(%[[A]])
// CHECK-NEXT:   tf_device.return
// CHECK-NEXT: }) {_mesh = "m|x=2|
!t = tensor<4xf32>
func.func @main(%x: !t) -> !t {
  %a = "tf.Neg"(%x) : (!t) -> !t
  %b = "tf.Relayout"(%a) {layout = "sharding_specs:x, mesh:m|x=2|*CPU"} : (!t) -> !t
  return %b : !t
}
