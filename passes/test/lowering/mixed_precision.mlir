// DEFINE: %{limit} = env DTENSOR_REDUCE_IN_BFLOAT16_MAX_GROUP_SIZE
// DEFINE: %{widen} = shardcheck-opt %t.before.mlir -dtensor-mixed-precision-reduce
// RUN: shardcheck-opt %s -dtensor-pipeline=lower=false -o %t.before.mlir

// RUN: %{widen} -o %t.after.mlir && shardcheck diff %t.before.mlir %t.after.mlir
// RUN: FileCheck %s -DSUM=f32 < %t.after.mlir
// RUN: %{limit}=9 %{widen} | FileCheck %s -DSUM=bf16
// CHECK: "tf.DTensorAllReduce"{{.*}}reduce_op = "Add"{{.*}} -> tensor<2x[[SUM]]>
// CHECK: "tf.DTensorAllReduce"{{.*}}reduce_op = "Max"{{.*}} -> tensor<2xbf16>

// RUN: %{limit}=many not %{widen} 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: must be an integer, not 'many'

!t = tensor<9x2xbf16>
!r = tensor<2xbf16>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x,unsharded, mesh:|x=9|*TPU"}) -> (!r, !r) {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %sum = "tf.Sum"(%a, %axis) : (!t, tensor<i32>) -> !r
  %largest = "tf.Max"(%a, %axis) : (!t, tensor<i32>) -> !r
  return %sum, %largest : !r, !r
}
