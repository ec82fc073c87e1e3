// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-op-to-device-cluster -dtensor-handle_cross_cluster_dependences | FileCheck %s

// A computed value is sent, and a constant is made again.
// CHECK-LABEL: @main
// CHECK:      %[[A:.*]] = "tf.Neg"
// CHECK-NEXT: "tf.DTensorSend"(%[[A]]) <{key = [[KEY:"[^"]*"]]
// CHECK:      %[[GOT:.*]] = "tf.DTensorRecv"() <{key = [[KEY]]
// CHECK-NEXT: "tf.Relayout"(%[[GOT]])
// CHECK:      %[[ONE:.*]] = "tf.Const"
// CHECK-NEXT: "tf.AddV2"(%{{.*}}, %[[ONE]])
!t = tensor<f32>
func.func @main(%id: tensor<i32>, %x: !t) -> !t {
  %one = "tf.Const"() {value = dense<1.0> : !t, _mesh = "a|x=2|*CPU"} : () -> !t
  %a = "tf.Neg"(%x) {_mesh = "a|x=2|*CPU"} : (!t) -> !t
  %b = "tf.Relayout"(%a) {layout = "sharding_specs: mesh:b|x=2|*TPU"} : (!t) -> !t
  %c = "tf.AddV2"(%b, %one) {_mesh = "b|x=2|*TPU"} : (!t, !t) -> !t
  return %c : !t
}

// -----

!t = tensor<f32>
func.func @main(%id: tensor<i32>, %x: !t {tf._mesh = "a|x=2|*CPU"}) -> !t {
  // expected-error @+1 {{operand #0 is on another mesh}}
  %a = "tf.Neg"(%x) {_mesh = "b|x=2|*TPU"} : (!t) -> !t
  return %a : !t
}
