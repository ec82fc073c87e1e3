// DEFINE: %{expand} = shardcheck-opt -dtensor-pipeline=lower=false -o %t.before.mlir
// DEFINE: %{retype} = shardcheck-opt %t.before.mlir -dtensor-collective-type-lowering -o %t.after.mlir

// RUN: sed 's/KIND/CPU/' %s | %{expand} && %{retype} && shardcheck diff %t.before.mlir %t.after.mlir
// RUN: FileCheck %s -DINT=i64 -DHALF=f32 < %t.after.mlir
// RUN: sed 's/KIND/TPU/' %s | %{expand} && %{retype} && shardcheck diff %t.before.mlir %t.after.mlir
// RUN: FileCheck %s -DINT=i32 -DHALF=bf16 < %t.after.mlir

// CHECK: "tf.DTensorAllReduce"{{.*}}reduce_op = "Min"{{.*}} -> tensor<2x[[INT]]>
// CHECK: "tf.DTensorAllReduce"{{.*}}reduce_op = "Add"{{.*}} -> tensor<2x[[INT]]>
// CHECK: "tf.DTensorAllReduce"{{.*}}reduce_op = "Max"{{.*}} -> tensor<2x[[HALF]]>
// CHECK-COUNT-2: "tf.DTensorAllReduce"{{.*}} -> tensor<2xf32>
// CHECK-COUNT-2: "tf.DTensorAllGather"{{.*}} -> tensor<4x2xf32>

// RUN: sed 's/KIND/CPU/; s/"tf.Sum"(%%z/"tf.Prod"(%%z/' %s | %{expand}
// RUN: not %{retype} 2>&1 | FileCheck %s --check-prefix=PRODUCT
// PRODUCT: reduce for complex only supports 'Add' or 'Mean' reduction, not 'Mul'

#rows = "sharding_specs:x,unsharded, mesh:|x=2|*KIND"
#whole = "sharding_specs:unsharded,unsharded, mesh:|x=2|*KIND"
!z = tensor<4x2xcomplex<f32>>
func.func @main(%id: tensor<i32>, %p: tensor<4x2xi1> {tf._layout = #rows},
                %n: tensor<4x2xi8> {tf._layout = #rows}, %h: tensor<4x2xbf16> {tf._layout = #rows},
                %z: !z {tf._layout = #rows})
    -> (tensor<2xi1>, tensor<2xi8>, tensor<2xbf16>, tensor<2xcomplex<f32>>, !z) {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %all = "tf.All"(%p, %axis) : (tensor<4x2xi1>, tensor<i32>) -> tensor<2xi1>
  %wrapped = "tf.Sum"(%n, %axis) : (tensor<4x2xi8>, tensor<i32>) -> tensor<2xi8>
  %largest = "tf.Max"(%h, %axis) : (tensor<4x2xbf16>, tensor<i32>) -> tensor<2xbf16>
  %sum = "tf.Sum"(%z, %axis) : (!z, tensor<i32>) -> tensor<2xcomplex<f32>>
  %gathered = "tf.Relayout"(%z) {layout = #whole} : (!z) -> !z
  return %all, %wrapped, %largest, %sum, %gathered
      : tensor<2xi1>, tensor<2xi8>, tensor<2xbf16>, tensor<2xcomplex<f32>>, !z
}
