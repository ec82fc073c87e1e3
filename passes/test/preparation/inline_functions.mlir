// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-inline-functions | FileCheck %s

// A function that is called twice is copied twice, and then erased.
// CHECK-LABEL: @main
// CHECK-NEXT: %[[A:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: %[[B:.*]] = "tf.Neg"(%[[A]])
// CHECK-NEXT: return %[[B]]
// CHECK-NOT: @negate
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %a = "tf.PartitionedCall"(%x) {f = @negate} : (tensor<f32>) -> tensor<f32>
  %b = func.call @negate(%a) : (tensor<f32>) -> tensor<f32>
  return %b : tensor<f32>
}
func.func private @negate(%x: tensor<f32>) -> tensor<f32> {
  %y = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}

// -----

// A loop gets regions, and no longer carries the value that it never changes.
// CHECK-LABEL: @main
// CHECK-NEXT: "tf.WhileRegion"(%arg0)
// CHECK: "tf.Less"(%{{.*}}, %arg1)
// CHECK: "tf.AddV2"
!t = tensor<i32>
func.func @main(%i: !t, %limit: !t) -> !t {
  %r:2 = "tf.While"(%i, %limit) {cond = @less, body = @twice, is_stateless = true} : (!t, !t) -> (!t, !t)
  return %r#0 : !t
}
func.func private @less(%i: !t, %limit: !t) -> tensor<i1> {
  %more = "tf.Less"(%i, %limit) : (!t, !t) -> tensor<i1>
  return %more : tensor<i1>
}
func.func private @twice(%i: !t, %limit: !t) -> (!t, !t) {
  %next = "tf.AddV2"(%i, %i) : (!t, !t) -> !t
  return %next, %limit : !t, !t
}

// -----

func.func @main() {
  func.call @again() : () -> ()
  return
}
// expected-error @+1 {{calls itself}}
func.func private @again() {
  func.call @again() : () -> ()
  return
}
