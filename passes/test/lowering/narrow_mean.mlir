// A mean of bytes wraps before it divides, also when the sum is taken in a wider type.
// RUN: shardcheck-opt %s -dtensor-collective-type-lowering -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: shardcheck diff %s %t.mlir
// CHECK: "tf.DTensorAllReduce"{{.*}}reduce_op = "Add"{{.*}} -> tensor<8xi64>
// CHECK: "tf.Div"{{.*}} -> tensor<8xi8>

// RUN: sed 's/xi8/xi1/g' %s | not shardcheck-opt -dtensor-collective-type-lowering 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BOOL
// BOOL: reduce for boolean only supports 'All'/'Min' or 'Any'/'Max' reduction, not 'Mean'

!t = tensor<8xi8>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> !t {
  %groups = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %mean = "tf.DTensorAllReduce"(%a, %groups)
      {_layout = ["sharding_specs:unsharded, mesh:|x=2|*CPU"], reduce_op = "Mean"} : (!t, tensor<1x2xi32>) -> !t
  return %mean : !t
}
