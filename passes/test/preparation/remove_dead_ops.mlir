// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-remove-dead-ops | FileCheck %s

// A whole dead chain goes. A write and an unknown op stay.
// CHECK-LABEL: @main
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.Mystery"
// CHECK-NEXT: return
!t = tensor<f32>
func.func @main(%x: !t, %v: tensor<!tf_type.resource<!t>>) {
  %a = "tf.Neg"(%x) : (!t) -> !t
  %b = "tf.Abs"(%a) : (!t) -> !t
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<!t>>, !t) -> ()
  %c = "tf.Mystery"(%x) : (!t) -> !t
  return
}
