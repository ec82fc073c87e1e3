// A program on two meshes goes on to the form that TensorFlow's run time takes.
// RUN: shardcheck-opt %s -dtensor-pipeline -tf-device-cluster-outlining -o %t.outlined.mlir
// RUN: shardcheck diff %s %t.outlined.mlir
// RUN: shardcheck-opt %t.outlined.mlir -dtensor-cluster-function-conversion -dtensor-function-renaming -o %t.calls.mlir
// RUN: shardcheck diff %s %t.calls.mlir
// RUN: FileCheck %s < %t.calls.mlir

// CHECK-LABEL: @main
// CHECK-DAG: "tf.StatefulPartitionedCall"(%arg0, %arg1) <{config = "first|x=2|{{.*}}f = @[[FIRST:_func[_0-9]*_key]]}>{{.*}}_layout = ["sharding_specs:x, mesh:first|
// CHECK-DAG: "tf.StatefulPartitionedCall"(%arg0) <{config = "second|y=1|{{.*}}f = @[[SECOND:_func[_0-9]*_key]]}>{{.*}}_layout = ["sharding_specs:unsharded, mesh:second|
// CHECK-DAG: func.func private @[[FIRST]](
// CHECK-DAG: func.func private @[[SECOND]](

// RUN: shardcheck-opt %t.calls.mlir -dtensor-multi-device-expansion -o %t.all.mlir
// RUN: shardcheck diff %t.calls.mlir %t.all.mlir
// RUN: FileCheck %s --check-prefix=ALL < %t.all.mlir
// ALL-LABEL: @main(%arg0: tensor<2xf32> {tf.device = "/job:localhost/task:0/device:CPU:0"}, %arg1: tensor<2xf32> {tf.device = "/job:localhost/task:0/device:CPU:1"})
// ALL-SAME: -> (tensor<2xf32>, tensor<2xf32>, tensor<4xf32>)
// ALL-NEXT: f = @[[DRIVER:_multi_device_func[a-z_]*]]}{{.*}}_num_local_outputs = [2, 1]
// ALL: func.func private @[[DRIVER]](
// ALL-DAG: %[[ONE:[a-z_0-9]*]] = "tf.Const"() <{value = dense<1>
// ALL-DAG: "tf.StatefulPartitionedCall"(%[[ONE]], %arg1){{.*}}{device = "/job:localhost/task:0/device:CPU:1"}
// ALL-DAG: "tf.StatefulPartitionedCall"({{.*}}{device = "/job:localhost/task:0/device:CPU:2"}

// RUN: not shardcheck-opt %t.outlined.mlir -dtensor-multi-device-expansion 2>&1 \
// RUN:   | FileCheck %s --check-prefix=EARLY
// EARLY: 'tf_device.cluster_func' op is no call of a mesh's function

!t = tensor<4xf32>
module attributes {dtensor.cache_key = "_key", dtensor.enable_multi_device_mode = true} {
  func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:first|x=2|*CPU"}) -> (!t, !t) {
    %b = "tf.Square"(%a) : (!t) -> !t
    %there = "tf.Relayout"(%b)
        {layout = "sharding_specs:unsharded, mesh:second|y=1|0|0|/job:localhost/task:0/device:CPU:2"} : (!t) -> !t
    %c = "tf.Neg"(%there) : (!t) -> !t
    return %b, %c : !t, !t
  }
}
