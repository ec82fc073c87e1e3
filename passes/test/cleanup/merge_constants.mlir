// RUN: shardcheck-opt %s -dtensor-constant-folding -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: shardcheck diff %s %t.mlir

// An inner constant gives way to an outer one. Those of two branches stay, and nothing is folded.
// CHECK-LABEL: @main
// CHECK-NEXT: %[[TWO:.*]] = "tf.Const"{{.*}}dense<2>
// CHECK-NEXT: "tf.AddV2"(%[[TWO]], %[[TWO]])
// CHECK-NEXT: "tf.IfRegion"
// CHECK-NEXT: %[[THREE:.*]] = "tf.Const"{{.*}}dense<3>
// CHECK-NEXT: "tf.Mul"(%[[TWO]], %[[THREE]])
// CHECK: }, {
// CHECK-NEXT: "tf.Const"{{.*}}dense<3>
// CHECK: "tf.Const"{{.*}}dense<2>{{.*}}device = "elsewhere"
!t = tensor<i32>
func.func @main(%id: !t, %which: tensor<i1>) -> (!t, !t) {
  %unused = "tf.Const"() {value = dense<9> : !t} : () -> !t
  %a = "tf.Const"() {value = dense<2> : !t} : () -> !t
  %b = "tf.Const"() {value = dense<2> : !t} : () -> !t
  %sum = "tf.AddV2"(%a, %b) : (!t, !t) -> !t
  %picked = "tf.IfRegion"(%which) ({
    %c = "tf.Const"() {value = dense<2> : !t} : () -> !t
    %d = "tf.Const"() {value = dense<3> : !t} : () -> !t
    %product = "tf.Mul"(%c, %d) : (!t, !t) -> !t
    "tf.Yield"(%product) : (!t) -> ()
  }, {
    %e = "tf.Const"() {value = dense<3> : !t} : () -> !t
    "tf.Yield"(%e) : (!t) -> ()
  }) : (tensor<i1>) -> !t
  %placed = "tf.Const"() {value = dense<2> : !t, device = "elsewhere"} : () -> !t
  %difference = "tf.Sub"(%sum, %placed) : (!t, !t) -> !t
  return %picked, %difference : !t, !t
}
