// A layout or a mesh that a pass needs, and cannot read, is an error at its op.

// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-all-reduce-lowering
// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-allreduce-combine-optimization

func.func @main(%id: tensor<i32>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %groups = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  // expected-error @+1 {{nonsense}}
  %sum = "tf.DTensorAllReduce"(%x, %groups) {_layout = ["nonsense"], device_type = "CPU", reduce_op = "Add"} : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<2xf32>
  return %sum : tensor<2xf32>
}

// -----

func.func @main(%id: tensor<i32>, %x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{Failed to extract mesh from '_mesh'}}
  %result = "tf_device.cluster"() ({
    %groups = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %sum = "tf.DTensorAllReduce"(%x, %groups) {device_type = "CPU", reduce_op = "Add"} : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<2xf32>
    tf_device.return %sum : tensor<2xf32>
  }) {_mesh = "nonsense"} : () -> tensor<2xf32>
  return %result : tensor<2xf32>
}
