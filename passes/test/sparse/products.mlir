// RUN: shardcheck-opt %s -dtensor-sparse-expansion -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: shardcheck diff %s %t.mlir

// Only a product whose left operand is among zeros, and not transposed, has a sparse form.
// CHECK-COUNT-2: "tf.SparseToDense"
// CHECK-NEXT: "tf.SparseTensorDenseMatMul"
// CHECK-COUNT-3: "tf.MatMul"
!t = tensor<3x3xf32>
!indices = tensor<4x2xi64>
func.func @main(%id: tensor<i32>, %values: tensor<4xf32>, %w: !t) -> (!t, !t, !t, !t) {
  %indices = "tf.Const"() {value = dense<[[0, 1], [1, 0], [1, 2], [2, 2]]> : !indices} : () -> !indices
  %shape = "tf.Const"() {value = dense<3> : tensor<2xi64>} : () -> tensor<2xi64>
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %amongZeros = "tf.SparseToDense"(%indices, %shape, %values, %zero) : (!indices, tensor<2xi64>, tensor<4xf32>, tensor<f32>) -> !t
  %amongOnes = "tf.SparseToDense"(%indices, %shape, %values, %one) : (!indices, tensor<2xi64>, tensor<4xf32>, tensor<f32>) -> !t
  %a = "tf.MatMul"(%amongZeros, %w) : (!t, !t) -> !t
  %b = "tf.MatMul"(%amongZeros, %w) {transpose_a = true} : (!t, !t) -> !t
  %c = "tf.MatMul"(%w, %amongZeros) : (!t, !t) -> !t
  %d = "tf.MatMul"(%amongOnes, %w) : (!t, !t) -> !t
  return %a, %b, %c, %d : !t, !t, !t, !t
}
