// RUN: shardcheck-opt %s -dtensor-layout-propagation-v2=print-rounds -o /dev/null 2>&1 | FileCheck %s

// A chain that is longer than the limit on steps does not count as oscillating.
// RUN: env DTENSOR_LAYOUT_PROPAGATION_MAX_STEPS=1 shardcheck-opt %s -dtensor-layout-propagation-v2

// CHECK-LABEL: after round 1
// CHECK: %2 "x" tensor<4xf32> = tf.Neg(%1) // first
// CHECK-NEXT: %3 tensor<4xf32> = tf.Abs(%2)
// CHECK-LABEL: after round 2
// CHECK: %3 "x" tensor<4xf32> = tf.Abs(%2)
!t = tensor<4xf32>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> !t {
  %b = "tf.Neg"(%a) {device = "CPU"} : (!t) -> !t loc("first")
  %c = "tf.Abs"(%b) : (!t) -> !t
  %d = "tf.Exp"(%c) : (!t) -> !t
  return %d : !t
}
