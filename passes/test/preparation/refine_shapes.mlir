// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-refine-shapes | FileCheck %s

// The sizes are folded, and the reshape and its user then have a static type.
// CHECK-LABEL: @main({{.*}}) -> tensor<24xf32>
// CHECK-NOT: "tf.Shape"
// CHECK: %[[SIZES:.*]] = "tf.Const"() <{value = dense<24> : tensor<1xi32>}>
// CHECK: "tf.Reshape"(%arg0, %[[SIZES]]) {{.*}} -> tensor<24xf32>
func.func @main(%x: tensor<4x6xf32>) -> tensor<*xf32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Shape"(%x) : (tensor<4x6xf32>) -> tensor<?xi32>
  %size = "tf.Prod"(%shape, %axis) {keep_dims = true} : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
  %flat = "tf.Reshape"(%x, %size) : (tensor<4x6xf32>, tensor<?xi32>) -> tensor<*xf32>
  %y = "tf.Neg"(%flat) : (tensor<*xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}
