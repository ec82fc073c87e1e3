// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-op-to-device-cluster -dtensor-device-mesh-cluster-coarsening | FileCheck %s

// Only neighbours join, and a value that is used only inside is no longer returned.
// CHECK-LABEL: @main
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT:   "tf.Neg"
// CHECK-NEXT:   %[[B:.*]] = "tf.Abs"
// CHECK-NEXT:   tf_device.return %[[B]] :
// CHECK: "tf_device.cluster"
// CHECK-NEXT:   "tf.NoOp"
// CHECK: "tf_device.cluster"
// CHECK-NEXT:   "tf.Exp"
!t = tensor<f32>
func.func @main(%x: !t) -> !t {
  %a = "tf.Neg"(%x) {_mesh = "a|x=2|*CPU"} : (!t) -> !t
  %b = "tf.Abs"(%a) {_mesh = "a|x=2|*CPU"} : (!t) -> !t
  "tf.NoOp"() {_mesh = "b|x=2|*TPU"} : () -> ()
  %c = "tf.Exp"(%b) {_mesh = "a|x=2|*CPU"} : (!t) -> !t
  return %c : !t
}
