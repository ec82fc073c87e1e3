// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-undo-merge-const-across-mesh | FileCheck %s

// CHECK-LABEL: @main
// CHECK-NEXT: %[[A:.*]] = "tf.Const"
// CHECK-NEXT: %[[B:.*]] = "tf.Const"
// CHECK-NEXT: "tf.AddV2"(%[[A]], %[[B]])
func.func @main() -> tensor<i32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.AddV2"(%one, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %two : tensor<i32>
}
