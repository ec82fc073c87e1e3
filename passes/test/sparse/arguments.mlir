// RUN: shardcheck-opt %s -dtensor-sparse-tensor-to-dense-tensor -o %t.dense.mlir
// RUN: FileCheck %s < %t.dense.mlir
// CHECK: @main(%arg0: tensor<i32>, %arg1: tensor<3x2xf32> {{.*}}, %arg2: tensor<?x2xi64>, %arg3: tensor<2xi64>, %arg4: tensor<?xf32>)
// CHECK-SAME: inputs = "device_id,op_input_1,op_input_sparse_indices_1,op_input_sparse_dense_shapes_1,op_input_sparse_values_1"
// CHECK: "tf.SparseToDense"(%arg2, %arg3, %arg4,

// The components are those of the device's own rows, so nothing is sliced or gathered.
// RUN: shardcheck-opt %t.dense.mlir -dtensor-pipeline -dtensor-sparse-expansion -o %t.local.mlir
// RUN: FileCheck %s --check-prefix=LOCAL --implicit-check-not=tf.Slice --implicit-check-not=tf.SparseToDense < %t.local.mlir
// RUN: shardcheck diff %s %t.dense.mlir
// RUN: shardcheck diff %s %t.local.mlir
// LOCAL: "tf.SparseTensorDenseMatMul"(%arg2, %arg4, %arg3, %arg1){{.*}} -> tensor<2x2xf32>

// RUN: sed 's/^!sparse = .*/!sparse = tensor<*xf32>/' %s \
// RUN:   | not shardcheck-opt -dtensor-sparse-tensor-to-dense-tensor 2>&1 | FileCheck %s --check-prefix=UNRANKED
// UNRANKED: a sparse argument must be a ranked tensor

!sparse = tensor<4x3xf32>
func.func @main(%id: tensor<i32>,
                %a: !sparse {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU", tf._sparse = true},
                %w: tensor<3x2xf32> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU"})
    -> tensor<4x2xf32> {
  %b = "tf.MatMul"(%a, %w) : (!sparse, tensor<3x2xf32>) -> tensor<4x2xf32>
  return %b : tensor<4x2xf32>
}
