// RUN: shardcheck-opt %s -dtensor-set-hlo-sharding=check_layout_use_xla_spmd=true \
// RUN:   -dtensor-layout-to-xla-sharding-op -o %t.mlir
// RUN: FileCheck %s --implicit-check-not=tf.DTensorLayout < %t.mlir
// The values are the same, or the status would be 1. XLA's partitioning is not there to be checked.
// RUN: %{exits} 3 shardcheck diff %s %t.mlir | grep 'left to XLA'

// The argument is cut into [3, 2] tiles on devices 0,3,1,4,2,5. The result is cut into [1, 2] tiles,
// with a last dimension for the 3 replicas of each. A shape stays a bare constant.
// CHECK: %arg1: tensor<6x2xf32> {mhlo.sharding = "\08\03\1A\02\03\02\22\06\00\03\01\04\02\05"}
// CHECK-SAME: -> (tensor<6x2xf32> {mhlo.sharding = [[COLUMNS:".08.03.1A.03.01.02.03.22.06.00.01.02.03.04.050.01"]]})
// CHECK-NEXT: %[[SHAPE:.*]] = "tf.Const"
// CHECK-NEXT: %[[RESHAPED:.*]] = "tf.Reshape"(%arg1, %[[SHAPE]])
// CHECK-NEXT: "tf.XlaSharding"(%[[RESHAPED]]) <{_XlaSharding = [[COLUMNS]], sharding = [[COLUMNS]]}>

// RUN: sed 's/|use_xla_spmd//' %s | not shardcheck-opt -dtensor-set-hlo-sharding=check_layout_use_xla_spmd=true 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// PLAIN: not on XLA SPMD mesh
// RUN: sed 's/specs:y,x/specs:y,any/' %s | not shardcheck-opt -dtensor-set-hlo-sharding 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OPEN
// OPEN: needs a layout that says which equal shard each device holds

!t = tensor<6x2xf32>
!shape = tensor<2xi32>
#tiles = #dtensor.layout<sharding_specs:y,x, mesh:|x=2,y=3|0,1,2,3,4,5|0|/device:TPU:0|use_xla_spmd>
#columns = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=2,y=3|0,1,2,3,4,5|0|/device:TPU:0|use_xla_spmd>
#whole = #dtensor.layout<sharding_specs:unsharded, mesh:|x=2,y=3|0,1,2,3,4,5|0|/device:TPU:0|use_xla_spmd>
func.func @main(%id: tensor<i32>, %a: !t) -> !t {
  %pinned = "tf.DTensorLayout"(%a) {layout = #tiles} : (!t) -> !t
  %shape = "tf.Shape"(%pinned) : (!t) -> !shape
  %pinnedShape = "tf.DTensorLayout"(%shape) {layout = #whole} : (!shape) -> !shape
  %b = "tf.Reshape"(%pinned, %pinnedShape) : (!t, !shape) -> !t
  %result = "tf.DTensorLayout"(%b) {layout = #columns} : (!t) -> !t
  return %result : !t
}
