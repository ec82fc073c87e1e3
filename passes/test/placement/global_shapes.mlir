// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-annotate-global-shape | FileCheck %s

// A variable's handle has the shape of the variable.
// CHECK-LABEL: @main
// CHECK-SAME: tf._global_shape = #tf_type.shape<4x?>
// CHECK-SAME: tf._global_shape = #tf_type.shape<*>
// CHECK-NEXT: "tf.ReadVariableOp"{{.*}}_global_shape = [#tf_type.shape<*>]
func.func @main(%v: tensor<!tf_type.resource<tensor<4x?xf32>>>) -> tensor<*xf32> {
  %x = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<4x?xf32>>>) -> tensor<*xf32>
  return %x : tensor<*xf32>
}
