// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-pipeline=lower=false | FileCheck %s

// This client has devices 1 and 2 of 4. Device 1 holds the piece that device 0 writes.
// CHECK-LABEL: @main
// CHECK: dense<[1, 2]>
// CHECK: "tf.Case"{{.*}}branches = [@[[IDLE:[^,]*]], @[[BUSY:[^,]*]]]
// CHECK: func private @[[IDLE]](
// CHECK-NEXT: "tf.NoOp"
// CHECK: func private @[[BUSY]](
// CHECK: "_dev-2-of-4"
// CHECK: "4 8 2,2:-"
// CHECK: "tf.SaveV2"{{.*}}tensor<2x8xf32>
!names = tensor<1x!tf_type.string>
func.func @main(%id: tensor<i32>, %prefix: tensor<!tf_type.string>, %a: tensor<4x8xf32> {tf._layout =
    "sharding_specs:x,unsharded, mesh:|x=2,y=2|0,1,2,3|1,2|/job:w/task:1/device:CPU:0,/job:w/task:1/device:CPU:1"}) {
  %names = "tf.Const"() {value = dense<"a"> : !names} : () -> !names
  %slices = "tf.Const"() {value = dense<""> : !names} : () -> !names
  "tf.SaveV2"(%prefix, %names, %slices, %a) : (tensor<!tf_type.string>, !names, !names, tensor<4x8xf32>) -> ()
  return
}

// -----

// Device 0 merges the files of all, between two barriers.
// CHECK-LABEL: @main
// CHECK: "tf.DTensorAllReduce"{{.*}}dtensor.barrier
// CHECK: "tf.If"
// CHECK: "tf.DTensorAllReduce"{{.*}}dtensor.barrier
// CHECK: ["_dev-0-of-2", "_dev-1-of-2"]
// CHECK: "tf.MergeV2Checkpoints"{{.*}}allow_missing_files = true
!text = tensor<!tf_type.string>
func.func @main(%id: tensor<i32>, %from: tensor<1x!tf_type.string>, %to: !text {tf._mesh = "|x=2|*CPU"}) {
  "tf.MergeV2Checkpoints"(%from, %to) : (tensor<1x!tf_type.string>, !text) -> ()
  return
}

// -----

// Each device restores the piece that it holds of each variable.
// CHECK-LABEL: @main
// CHECK: ["4 8 -:0,4", "4 8 0,2:-"]
// CHECK-NEXT: "tf.RestoreV2"{{.*}} -> (tensor<4x4xf32>, tensor<2x8xf32>)
// CHECK: ["4 8 -:4,4", "4 8 2,2:-"]
!names = tensor<2x!tf_type.string>
!handle = tensor<!tf_type.resource<tensor<4x8xf32>>>
func.func @main(%id: tensor<i32>, %prefix: tensor<!tf_type.string>, %names: !names, %slices: !names,
                %v: !handle {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"},
                %w: !handle {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) {
  %a:2 = "tf.RestoreV2"(%prefix, %names, %slices)
      : (tensor<!tf_type.string>, !names, !names) -> (tensor<*xf32>, tensor<*xf32>)
  "tf.AssignVariableOp"(%v, %a#0) : (!handle, tensor<*xf32>) -> ()
  "tf.AssignVariableOp"(%w, %a#1) : (!handle, tensor<*xf32>) -> ()
  return
}

// -----

!names = tensor<1x!tf_type.string>
func.func @main(%id: tensor<i32>, %prefix: tensor<!tf_type.string>, %names: !names,
                %a: tensor<4xf32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) {
  %slices = "tf.Const"() {value = dense<"8 0,4"> : !names} : () -> !names
  // expected-error @+1 {{'shape_and_slices' must be empty}}
  "tf.SaveV2"(%prefix, %names, %slices, %a) : (tensor<!tf_type.string>, !names, !names, tensor<4xf32>) -> ()
  return
}
