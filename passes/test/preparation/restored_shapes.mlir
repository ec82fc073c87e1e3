// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-infer-shapes-for-restorev2-op | FileCheck %s

// The assignment is not the first user, and stands behind a cast.
// CHECK-LABEL: @main
// CHECK: "tf.RestoreV2"{{.*}} -> tensor<4x8xf32>
// CHECK-NEXT: "tf.Cast"{{.*}} -> tensor<4x8xf16>
!names = tensor<1x!tf_type.string>
!handle = tensor<!tf_type.resource<tensor<4x8xf16>>>
func.func @main(%prefix: tensor<!tf_type.string>, %names: !names, %slices: !names, %v: !handle) {
  %read = "tf.RestoreV2"(%prefix, %names, %slices) : (tensor<!tf_type.string>, !names, !names) -> tensor<*xf32>
  %narrow = "tf.Cast"(%read) : (tensor<*xf32>) -> tensor<*xf16>
  "tf.AssignVariableOp"(%v, %narrow) : (!handle, tensor<*xf16>) -> ()
  %other = "tf.Neg"(%read) : (tensor<*xf32>) -> tensor<*xf32>
  return
}
