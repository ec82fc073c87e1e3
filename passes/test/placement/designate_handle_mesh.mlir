// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-designate-resource-handle-mesh | FileCheck %s

// CHECK-LABEL: @main
// CHECK: "tf.VarHandleOp"
// CHECK: _mesh = "empty_mesh"
// CHECK: "tf.DestroyResourceOp"
// CHECK: _mesh = "m|x=2|*CPU"
!handle = tensor<!tf_type.resource<tensor<f32>>>
func.func @main() {
  %v = "tf_device.cluster"() ({
    %new = "tf.VarHandleOp"() {shared_name = "v"} : () -> !handle
    tf_device.return %new : !handle
  }) : () -> !handle
  "tf_device.cluster"() ({
    "tf.DestroyResourceOp"(%v) : (!handle) -> ()
    tf_device.return
  }) {_mesh = "m|x=2|*CPU"} : () -> ()
  return
}
