// RUN: shardcheck-opt %s -dtensor-pipeline -tf-device-cluster-outlining -dtensor-cluster-function-conversion \
// RUN:   -dtensor-tpu-integration -dtensor-tpu-integration -o %t.wrapped.mlir
// RUN: FileCheck %s < %t.wrapped.mlir
// RUN: shardcheck diff %s %t.wrapped.mlir

// Only the TPU's function is wrapped, and only once.
// CHECK: "tf_device.cluster"
// CHECK: tf.XlaAllReduce
// CHECK: {_tpu_replicate = "cores|x=2|{{.*}}", device_assignment = [], num_cores_per_replica = 1
// CHECK-NOT: "tf_device.cluster"

// DEFINE: %{shard} = shardcheck-opt -tf-device-cluster-outlining -dtensor-set-default-sharding
// RUN: %{shard} %t.wrapped.mlir -o %t.outlined.mlir
// RUN: shardcheck diff %s %t.outlined.mlir
// RUN: FileCheck %s --check-prefix=CORE < %t.outlined.mlir
// CORE: output_sharding_configuration = ["\08\01\1A\01\01\22\01\00"]
// RUN: sed 's/device_mode = false/device_mode = true/' %t.wrapped.mlir | %{shard} | FileCheck %s --check-prefix=ALL
// ALL: input_sharding_configuration = ["", ""]

!t = tensor<4xf32>
!r = tensor<f32>
module attributes {dtensor.enable_multi_device_mode = false} {
  func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:cores|x=2|*TPU"}) -> (!r, !r) {
    %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %sum = "tf.Sum"(%a, %axis) : (!t, tensor<i32>) -> !r
    %there = "tf.Relayout"(%sum) {layout = "sharding_specs: mesh:host|x=2|*CPU"} : (!r) -> !r
    return %sum, %there : !r, !r
  }
}
