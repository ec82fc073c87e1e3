// Strings of any length and any bytes survive a gather, which carries them as integers.
// RUN: shardcheck-opt %s -dtensor-pipeline -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: shardcheck diff %s %t.mlir
// CHECK: "tf.CollectiveGatherV2"{{.*}} -> tensor<4x?xi32>

!t = tensor<4x!tf_type.string>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> (!t, !t) {
  %odd = "tf.Const"() {value = dense<["", "", "a\00", "\FF\00 longer than the rest"]> : !t} : () -> !t
  %cut = "tf.Relayout"(%odd) {layout = "sharding_specs:x, mesh:|x=2|*CPU"} : (!t) -> !t
  %joined = "tf.StringJoin"(%a, %cut) : (!t, !t) -> !t
  %b = "tf.Relayout"(%joined) {layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"} : (!t) -> !t
  %twice = "tf.StringJoin"(%cut, %cut) : (!t, !t) -> !t
  %c = "tf.Relayout"(%twice) {layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"} : (!t) -> !t
  return %b, %c : !t, !t
}
