// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-op-to-device-cluster -dtensor-mesh-propagation | FileCheck %s

// An op runs where its input is, and a constant where its user does.
// CHECK-LABEL: @main
// CHECK: "tf.Neg"
// CHECK: _mesh = "a|
// CHECK: "tf.Const"
// CHECK: _mesh = "b|
// CHECK: "tf.AddV2"
// CHECK: _mesh = "b|
!t = tensor<f32>
func.func @main(%id: tensor<i32>, %x: !t {tf._mesh = "a|x=2|*CPU"}, %y: !t {tf._mesh = "b|x=2|*TPU"}) -> (!t, !t) {
  %negated = "tf.Neg"(%x) : (!t) -> !t
  %one = "tf.Const"() {value = dense<1.0> : !t} : () -> !t
  %sum = "tf.AddV2"(%y, %one) : (!t, !t) -> !t
  return %negated, %sum : !t, !t
}

// -----

!t = tensor<f32>
func.func @main(%id: tensor<i32>, %x: !t {tf._mesh = "a|x=2|*CPU"}, %y: !t {tf._mesh = "b|x=2|*TPU"}) -> !t {
  // expected-error @+1 {{must have same mesh}}
  %sum = "tf.AddV2"(%x, %y) : (!t, !t) -> !t
  return %sum : !t
}

// -----

func.func @main(%id: tensor<i32>) {
  // expected-error @+1 {{no mesh can be found}}
  "tf.NoOp"() : () -> ()
  return
}
