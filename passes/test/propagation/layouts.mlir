// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-layout-propagation-v2 | FileCheck %s

// Forward from the left operand's rows, and backward from the pin to the right operand's columns.
// CHECK-LABEL: @main
// CHECK:      "tf.Const"
// CHECK-NEXT: "tf.DTensorLayout"{{.*}}sharding_specs:unsharded,y, mesh
// CHECK-NEXT: "tf.MatMul"
// CHECK-NEXT: "tf.DTensorLayout"{{.*}}sharding_specs:x,y, mesh
!t = tensor<4x4xf32>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU"}) -> !t {
  %b = "tf.Const"() {value = dense<1.0> : !t} : () -> !t
  %c = "tf.MatMul"(%a, %b) : (!t, !t) -> !t
  %d = "tf.Neg"(%c) : (!t) -> !t
  %e = "tf.DTensorLayout"(%d) {layout = #dtensor.layout<sharding_specs:x,y, mesh:|x=2,y=2|*CPU>} : (!t) -> !t
  return %e : !t
}

// -----

// Each call gets a function of its own, with its own layouts.
// CHECK-LABEL: @main
// CHECK: f = @negate}
// CHECK: f = @[[COPY:negate.+]]}
// CHECK: func private @negate(
// CHECK-NEXT: sharding_specs:x, mesh
// CHECK: func private @[[COPY]](
// CHECK-NEXT: sharding_specs:y, mesh
!t = tensor<4xf32>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"},
                %b: !t {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU"}) -> (!t, !t) {
  %c = "tf.PartitionedCall"(%a) {f = @negate} : (!t) -> !t
  %d = "tf.PartitionedCall"(%b) {f = @negate} : (!t) -> !t
  return %c, %d : !t, !t
}
func.func private @negate(%x: !t) -> !t {
  %y = "tf.Neg"(%x) : (!t) -> !t
  return %y : !t
}

// -----

// A pin in a branch stays, and a relayout leads to the layout of the result.
// CHECK-LABEL: @main
// CHECK:      "tf.IfRegion"
// CHECK:      "tf.DTensorLayout"{{.*}}sharding_specs:x,unsharded, mesh
// CHECK-NEXT: "tf.Relayout"{{.*}}sharding_specs:x,y, mesh
// CHECK:      "tf.DTensorLayout"{{.*}}sharding_specs:unsharded,y, mesh
// CHECK-NEXT: "tf.Relayout"{{.*}}sharding_specs:x,y, mesh
!t = tensor<4x4xf32>
func.func @main(%id: tensor<i32>, %flag: tensor<i1> {tf._layout = "sharding_specs: mesh:|x=2,y=2|*CPU"}) -> !t {
  %r = "tf.IfRegion"(%flag) ({
    %a = "tf.Const"() {value = dense<1.0> : !t} : () -> !t
    %b = "tf.DTensorLayout"(%a) {layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2,y=2|*CPU>} : (!t) -> !t
    "tf.Yield"(%b) : (!t) -> ()
  }, {
    %a = "tf.Const"() {value = dense<2.0> : !t} : () -> !t
    %b = "tf.DTensorLayout"(%a) {layout = #dtensor.layout<sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU>} : (!t) -> !t
    "tf.Yield"(%b) : (!t) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> !t
  return %r : !t
}

// -----

!t = tensor<4xf32>
func.func @main(%id: tensor<i32>, %a: !t) -> !t {
  %b = "tf.DTensorLayout"(%a) {layout = #dtensor.layout<sharding_specs:x, mesh:|x=2|*CPU>} : (!t) -> !t
  // expected-error @+1 {{inconsistent layout}}
  %c = "tf.DTensorLayout"(%b) {layout = #dtensor.layout<sharding_specs:unsharded, mesh:|x=2|*CPU>} : (!t) -> !t
  return %c : !t
}

// -----

func.func @main(%id: tensor<i32>) {
  // expected-error @+1 {{does not implement layout propagation}}
  "tf.Mystery"() : () -> ()
  return
}

// -----

!t = tensor<4xf32>
func.func @main(%id: tensor<i32>, %a: !t) -> !t {
  // expected-error @+1 {{layout (x) on mesh x=3 does not fit 'tensor<4xf32>'}}
  %b = "tf.Relayout"(%a) {layout = "sharding_specs:x, mesh:|x=3|*CPU"} : (!t) -> !t
  return %b : !t
}
