// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-sparse-expansion | FileCheck %s

// CHECK-NOT: tf.SparseToDense
// CHECK: %[[SAMPLES:.*]] = "tf.Pad"(%arg0, {{.*}} -> tensor<?x3xi64>
// CHECK-NEXT: "tf.DynamicEnqueueTPUEmbeddingArbitraryTensorBatch"(%[[SAMPLES]], %arg2,
!none = tensor<0xi32>
func.func @main(%indices: tensor<?x2xi64>, %shape: tensor<2xi64>, %ids: tensor<?xi32>, %samples: !none,
                %weights: tensor<0xf32>, %mode: tensor<!tf_type.string>, %ordinal: tensor<i32>) {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %dense = "tf.SparseToDense"(%indices, %shape, %ids, %zero)
      : (tensor<?x2xi64>, tensor<2xi64>, tensor<?xi32>, tensor<i32>) -> tensor<4x3xi32>
  "tf.DynamicEnqueueTPUEmbeddingArbitraryTensorBatch"(%samples, %dense, %weights, %mode, %ordinal)
      : (!none, tensor<4x3xi32>, tensor<0xf32>, tensor<!tf_type.string>, tensor<i32>) -> ()
  return
}

// -----

func.func @main(%ordinal: tensor<i32>) {
  // expected-error @+1 {{needs three operands for each feature}}
  "tf.DynamicEnqueueTPUEmbeddingArbitraryTensorBatch"(%ordinal) : (tensor<i32>) -> ()
  return
}
