// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -tf-tpu-cluster-formation | FileCheck %s

// Each input becomes one argument, however often it is used, and the packed one comes last.
// CHECK-LABEL: @two_replicas
// CHECK-NEXT: %[[R:.*]]:2 = tf_device.replicate([%arg0, %arg1] as %[[OWN:.*]]: tensor<f32>, %arg2 as %[[ALL:.*]]: tensor<f32>) {n = 2
// CHECK-NEXT:   "tf_device.cluster"
// CHECK-NEXT:     %[[SUM:.*]] = "tf.AddV2"(%[[ALL]], %[[OWN]]) :
// CHECK-NEXT:     "tf.Mul"(%[[SUM]], %[[OWN]]) :
// CHECK: return %[[R]]#1, %[[R]]#0
!t = tensor<f32>
func.func @two_replicas(%a: !t, %b: !t, %c: !t) -> (!t, !t) {
  "tf.TPUReplicateMetadata"() {_replication_info = "c", _xla_compile_device_type = "TPU", num_replicas = 2} : () -> ()
  %all = "tf.TPUReplicatedInput"(%c) {is_packed = true} : (!t) -> !t
  %own = "tf.TPUReplicatedInput"(%a, %b) : (!t, !t) -> !t
  %sum = "tf.AddV2"(%all, %own) {_replication_info = "c", _xla_compile_device_type = "TPU"} : (!t, !t) -> !t
  %product = "tf.Mul"(%sum, %own) {_replication_info = "c", _xla_compile_device_type = "TPU"} : (!t, !t) -> !t
  %r:2 = "tf.TPUReplicatedOutput"(%product) : (!t) -> (!t, !t)
  return %r#1, %r#0 : !t, !t
}

// -----

// A read of the variable that the cluster writes goes behind it; one of another variable stays.
// CHECK-LABEL: @side_effects
// CHECK-NEXT: "tf.ReadVariableOp"(%arg2)
// CHECK-NEXT: "tf_device.cluster"
// CHECK: _replication_info = "__no_replication_cluster"
// CHECK-NEXT: "tf.ReadVariableOp"(%arg1)
!t = tensor<f32>
!handle = tensor<!tf_type.resource<!t>>
func.func @side_effects(%x: !t, %v: !handle, %w: !handle) -> (!t, !t, !t) {
  "tf.AssignVariableOp"(%v, %x) {_xla_compile_device_type = "TPU"} : (!handle, !t) -> ()
  %a = "tf.ReadVariableOp"(%v) : (!handle) -> !t
  %b = "tf.ReadVariableOp"(%w) : (!handle) -> !t
  %c = "tf.Neg"(%x) {_xla_compile_device_type = "TPU"} : (!t) -> !t
  return %a, %b, %c : !t, !t, !t
}

// -----

!t = tensor<f32>
!handle = tensor<!tf_type.resource<!t>>
func.func @cycle_through_a_variable(%x: !t, %v: !handle) -> !t {
  "tf.AssignVariableOp"(%v, %x) {_xla_compile_device_type = "TPU"} : (!handle, !t) -> ()
  // expected-warning @+1 {{cyclic dependency}}
  %a = "tf.ReadVariableOp"(%v) : (!handle) -> !t
  %b = "tf.Neg"(%a) {_xla_compile_device_type = "TPU"} : (!t) -> !t
  return %b : !t
}

// -----

!t = tensor<f32>
func.func @cycle_through_a_value(%x: !t) -> !t {
  // expected-note @+1 {{makes the result}}
  %a = "tf.Neg"(%x) {_xla_compile_device_type = "TPU"} : (!t) -> !t
  // expected-error @+1 {{cyclic dependency}}
  %b = "tf.Abs"(%a) : (!t) -> !t
  // expected-note @+1 {{ends here}}
  %c = "tf.Exp"(%b) {_xla_compile_device_type = "TPU"} : (!t) -> !t
  return %c : !t
}

// -----

!t = tensor<f32>
func.func @too_few_operands(%x: !t) {
  "tf.TPUReplicateMetadata"() {_replication_info = "c", _xla_compile_device_type = "TPU", num_replicas = 3} : () -> ()
  // expected-error @+1 {{requires 3 operands}}
  %own = "tf.TPUReplicatedInput"(%x, %x) : (!t, !t) -> !t
  %a = "tf.Neg"(%own) {_replication_info = "c", _xla_compile_device_type = "TPU"} : (!t) -> !t
  return
}

// -----

// expected-warning @+1 {{TPUReplicateMetadata for associated '_replication_info' attribute 'c' is missing}}
func.func @no_metadata() {
  "tf.NoOp"() {_replication_info = "c", _xla_compile_device_type = "TPU"} : () -> ()
  return
}
