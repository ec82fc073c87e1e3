// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-cluster-function-conversion | FileCheck %s

// An argument that is handed back has the layout that it has outside. XLA cannot make a variable.
// CHECK: f = @echo}> {_layout = ["sharding_specs:x, mesh:
// CHECK-NOT: _skip_xla_compilation
// CHECK: f = @make}> {{.*}}_skip_xla_compilation = true
!t = tensor<2xf32>
!v = tensor<!tf_type.resource<!t>>
func.func @main(%a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU"}) -> (!t, !v) {
  %b = "tf_device.cluster_func"(%a) {func = @echo, _mesh = "|x=2|*TPU"} : (!t) -> !t
  %v = "tf_device.cluster_func"() {func = @make, _mesh = "|x=2|*TPU"} : () -> !v
  return %b, %v : !t, !v
}
func.func private @echo(%a: !t) -> !t {
  return %a : !t
}
func.func private @make() -> !v {
  %v = "tf.VarHandleOp"() : () -> !v
  return %v : !v
}

// -----

func.func @main() {
  // expected-error @+1 {{requires _mesh attribute}}
  "tf_device.cluster_func"() {func = @main} : () -> ()
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{names @absent, which is not defined}}
  "tf_device.cluster_func"() {func = @absent, _mesh = "|x=2|*CPU"} : () -> ()
  return
}
