// Each of these passes drops ops that only copy, and keeps the values.
// DEFINE: %{prefix} =
// DEFINE: %{holds} = %s -o %t.mlir && FileCheck %s --check-prefix=%{prefix} < %t.mlir && shardcheck diff %s %t.mlir

// REDEFINE: %{prefix} = DCE
// RUN: shardcheck-opt -dtensor-dce %{holds}
// DCE-NOT: tf.Exp
// DCE-NOT: tf.Log
// DCE: tf.AssignVariableOp

// REDEFINE: %{prefix} = PINS
// RUN: shardcheck-opt -dtensor-remove-dtensorlayout %{holds}
// PINS-NOT: tf.DTensorLayout
// PINS: "tf.Neg"(%arg1)

// REDEFINE: %{prefix} = CHAIN
// RUN: shardcheck-opt -dtensor-replace-auxiliary-layout-op %{holds}
// CHAIN: %[[A:.*]] = "tf.Identity"(%arg1)
// CHAIN-NEXT: %[[B:.*]] = "tf.Identity"(%[[A]])
// CHAIN-NEXT: "tf.DTensorLayout"(%[[B]])

// REDEFINE: %{prefix} = RELAYOUT
// RUN: shardcheck-opt -dtensor-replace-relayout-with-identity %{holds}
// RELAYOUT-NOT: tf.Relayout
// RELAYOUT: "tf.Identity"{{.*}}{device = "here", layout = "sharding_specs:unsharded,

// REDEFINE: %{prefix} = GRADIENT
// RUN: shardcheck-opt -dtensor-elide-identity-before-copy-to-mesh %{holds}
// GRADIENT: %[[NEGATED:.*]] = "tf.Neg"
// GRADIENT-NEXT: %[[FORWARD:.*]] = "tf.Identity"(%arg1)
// GRADIENT-NEXT: "tf.CopyToMeshGrad"(%[[NEGATED]], %[[FORWARD]])

// RUN: sed '/^  %%last/s/#rows/#dtensor.layout<sharding_specs:unsharded, mesh:|x=2|*CPU>/' %s \
// RUN:   | not shardcheck-opt -dtensor-replace-auxiliary-layout-op 2>&1 | FileCheck %s --check-prefix=DIFFER
// DIFFER: Found inconsistent layout

!t = tensor<4xf32>
!v = tensor<!tf_type.resource<!t>>
#rows = #dtensor.layout<sharding_specs:x, mesh:|x=2|*CPU>
func.func @main(%id: tensor<i32>, %a: !t, %v: !v) -> !t {
  %first = "tf.DTensorLayout"(%a) {layout = #rows} : (!t) -> !t
  %second = "tf.DTensorLayout"(%first) {layout = #rows} : (!t) -> !t
  %last = "tf.DTensorLayout"(%second) {layout = #rows} : (!t) -> !t
  %dead = "tf.Exp"(%a) : (!t) -> !t
  %deader = "tf.Log"(%dead) : (!t) -> !t
  %negated = "tf.Neg"(%last) : (!t) -> !t
  %gradient = "tf.Identity"(%negated) : (!t) -> !t
  %forward = "tf.Identity"(%a) : (!t) -> !t
  %copied = "tf.CopyToMeshGrad"(%gradient, %forward) : (!t, !t) -> !t
  "tf.AssignVariableOp"(%v, %copied) : (!v, !t) -> ()
  %whole = "tf.Relayout"(%copied) {device = "here", layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"} : (!t) -> !t
  return %whole : !t
}
