// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-propagate-default-layout | FileCheck %s

// An argument that is returned in another layout is copied, since a value has only one.
// CHECK-LABEL: @main
// CHECK-NEXT: %[[IN:.*]] = "tf.DTensorLayout"(%arg1) {{.*}}sharding_specs:x,
// CHECK-NEXT: %[[COPY:.*]] = "tf.Identity"(%[[IN]])
// CHECK-NEXT: %[[OUT:.*]] = "tf.DTensorLayout"(%[[COPY]]) {{.*}}sharding_specs:unsharded,
// CHECK-NEXT: return %[[OUT]]
func.func @main(%id: tensor<i32>, %x: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"})
    -> (tensor<4xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}) {
  return %x : tensor<4xf32>
}

// -----

func.func @main(%x: tensor<4xf32>) {
  // expected-error @+1 {{z}}
  %y = "tf.Neg"(%x) {_layout = ["sharding_specs:z, mesh:|x=2|*CPU"]} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
