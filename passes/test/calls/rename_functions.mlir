// RUN: shardcheck-opt %s -dtensor-function-renaming -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: shardcheck diff %s %t.mlir

// A new name may be the old name of another function.
// CHECK: func.func @main
// CHECK-NEXT: branches = [@f_k, @f_k_k]
// CHECK: func.func private @f_k(
// CHECK-NEXT: tf.Neg
// CHECK: func.func private @f_k_k(
!t = tensor<2xf32>
module attributes {dtensor.cache_key = "_k"} {
  func.func @main(%id: tensor<i32>, %which: tensor<i32>, %a: !t) -> !t {
    %b = "tf.Case"(%which, %a) {branches = [@f, @f_k]} : (tensor<i32>, !t) -> !t
    return %b : !t
  }
  func.func private @f(%a: !t) -> !t {
    %b = "tf.Neg"(%a) : (!t) -> !t
    return %b : !t
  }
  func.func private @f_k(%a: !t) -> !t {
    return %a : !t
  }
}
