// On a TPU mesh a collective has no keys, and each device reaches it through a call of its own.
// RUN: shardcheck-opt %s -dtensor-pipeline -tf-device-cluster-outlining -dtensor-cluster-function-conversion -dtensor-function-renaming -o %t.calls.mlir
// RUN: shardcheck-opt %t.calls.mlir -dtensor-multi-device-expansion -o %t.all.mlir
// RUN: FileCheck %s < %t.all.mlir
// RUN: shardcheck diff %t.calls.mlir %t.all.mlir

// CHECK-DAG: @_multi_device_func
// CHECK-DAG: "tf.XlaAllReduce"

module attributes {dtensor.cache_key = "_key", dtensor.enable_multi_device_mode = true} {
  func.func @main(%id: tensor<i32>, %a: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*TPU"}) -> tensor<f32> {
    %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %sum = "tf.Sum"(%a, %axis) : (tensor<4xf32>, tensor<i32>) -> tensor<f32>
    return %sum : tensor<f32>
  }
}
