// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-multi-device-expansion | FileCheck %s

// Only this client's devices take part, each with its global id. The program is compiled once.
// CHECK: func.func private @compiled(%arg0: tensor<i32> {tf.device = "/device:TPU:0"}, %arg1: tensor<i32> {tf.device = "/device:TPU:1"})
// CHECK: tf._TPUCompileMlir
// CHECK-NOT: tf._TPUCompileMlir
// CHECK: %[[BOTH:.*]]:2 = "tf_device.parallel_execute"
// CHECK: "tf.TPUExecute"(%arg0,
// CHECK: "tf.TPUExecute"(%arg1,
// CHECK: return %[[BOTH]]#0, %[[BOTH]]#1
// CHECK: func.func private @_multi_device_func
// CHECK-NEXT: dense<2>
// CHECK-NEXT: dense<3>
!i = tensor<i32>
!s = tensor<!tf_type.string>
!key = tensor<3x!tf_type.string>
module attributes {dtensor.enable_multi_device_mode = true} {
  func.func @main(%id: !i) -> !i {
    %a = "tf.StatefulPartitionedCall"(%id) {f = @compiled, _mesh = "|x=4|0,1,2,3|2,3|/device:TPU:0,/device:TPU:1"} : (!i) -> !i
    return %a : !i
  }
  func.func private @compiled(%id: !i) -> !i {
    %key = "tf_device.launch"() ({
      %status, %program = "tf._TPUCompileMlir"() {metadata = ""} : () -> (!s, !key)
      tf_device.return %program : !key
    }) {device = ""} : () -> !key
    %a = "tf_device.launch"() ({
      %b = "tf.TPUExecute"(%id, %key) : (!i, !key) -> !i
      tf_device.return %b : !i
    }) {device = ""} : () -> !i
    return %a : !i
  }
}

// -----

!i = tensor<i32>
module attributes {dtensor.enable_multi_device_mode = true} {
  func.func @main(%id: !i) -> !i {
    // expected-error @+1 {{Calls must be used by exactly one return op}}
    %a = "tf.StatefulPartitionedCall"(%id) {f = @echo, _mesh = "|x=2|*CPU"} : (!i) -> !i
    %b = "tf.StatefulPartitionedCall"(%a) {f = @echo, _mesh = "|x=2|*CPU"} : (!i) -> !i
    return %b : !i
  }
  func.func private @echo(%a: !i) -> !i {
    return %a : !i
  }
}

// -----

!i = tensor<i32>
module attributes {dtensor.enable_multi_device_mode = true} {
  func.func @main(%id: !i, %a: !i {tf._mesh = "|x=4|*CPU"}) -> !i {
    // expected-error @+1 {{takes argument #1 of @main, which is on other devices}}
    %b = "tf.StatefulPartitionedCall"(%a) {f = @echo, _mesh = "|x=2|*CPU"} : (!i) -> !i
    return %b : !i
  }
  func.func private @echo(%a: !i) -> !i {
    return %a : !i
  }
}

// -----

module attributes {dtensor.enable_multi_device_mode = true} {
  func.func @main(%id: tensor<i32>) {
    // expected-error @+1 {{has different meshes in '_mesh' and 'config'}}
    "tf.StatefulPartitionedCall"() {f = @main, _mesh = "|x=2|*CPU", config = "|x=4|*CPU"} : () -> ()
    return
  }
}
