// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-pipeline=lower=false | FileCheck %s

// A sharded contraction is computed in place, and reduced among the devices that differ along y.
// CHECK-LABEL: @main
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT: %[[PART:.*]] = "tf.MatMul"(%arg1, %arg2){{.*}}(tensor<2x3xf32>, tensor<3x8xf32>) -> tensor<2x8xf32>
// CHECK-NEXT: %[[GROUPS:.*]] = "tf.Const"() <{value = dense<{{\[\[}}0, 1], [2, 3]]>
// CHECK-NEXT: "tf.DTensorAllReduce"(%[[PART]], %[[GROUPS]]){{.*}}"Add"{{.*}}sharding_specs:x,unsharded,
func.func @main(%id: tensor<i32>,
    %a: tensor<4x6xf32> {tf._layout = "sharding_specs:x,y, mesh:|x=2,y=2|*CPU"},
    %b: tensor<6x8xf32> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2|*CPU"}) -> tensor<4x8xf32> {
  %c = "tf.MatMul"(%a, %b) : (tensor<4x6xf32>, tensor<6x8xf32>) -> tensor<4x8xf32>
  return %c : tensor<4x8xf32>
}

// -----

// A softmax over sharded classes exchanges one maximum and one sum for each row.
// CHECK-LABEL: @main
// CHECK-NOT: AllGather
// CHECK: "tf.DTensorAllReduce"{{.*}}"Max"{{.*}} -> tensor<4x1xf32>
// CHECK: "tf.DTensorAllReduce"{{.*}}"Add"{{.*}} -> tensor<4x1xf32>
// CHECK-NOT: AllGather
!t = tensor<4x100xf32>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:unsharded,x, mesh:|x=2|*CPU"}) -> !t {
  %b = "tf.Softmax"(%a) : (!t) -> !t
  return %b : !t
}

// -----

// A convolution gets one row from each neighbour.
// CHECK-LABEL: @main
// CHECK-NOT: AllGather
// CHECK-COUNT-2: "tf.CollectivePermute"{{.*}} -> tensor<1x1x8x1xf32>
// CHECK: "tf.Conv2D"{{.*}}padding = "VALID"{{.*}}(tensor<1x6x10x1xf32>, {{.*}} -> tensor<1x4x8x1xf32>
!image = tensor<1x8x8x1xf32>
func.func @main(%id: tensor<i32>,
    %a: !image {tf._layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=2|*TPU"}) -> !image {
  %filter = "tf.Const"() {value = dense<1.0> : tensor<3x3x1x1xf32>} : () -> tensor<3x3x1x1xf32>
  %b = "tf.Conv2D"(%a, %filter) {padding = "SAME", strides = [1, 1, 1, 1]} : (!image, tensor<3x3x1x1xf32>) -> !image
  return %b : !image
}

// -----

// A mean of integers is summed first, and divided once.
// CHECK-LABEL: @main
// CHECK: "tf.Sum"{{.*}} -> tensor<i64>
// CHECK: %[[SUM:.*]] = "tf.DTensorAllReduce"{{.*}}"Add"
// CHECK: "tf.TruncateDiv"(%[[SUM]],
func.func @main(%id: tensor<i32>, %a: tensor<4xi32> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> tensor<i32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Mean"(%a, %axis) : (tensor<4xi32>, tensor<i32>) -> tensor<i32>
  return %b : tensor<i32>
}

// -----

// An axis that is needed whole is gathered, which is counted.
// CHECK: dtensor.gather_fallbacks = {tf.ReverseV2 = 1
// CHECK-LABEL: @main
// CHECK: %[[WHOLE:.*]] = "tf.DTensorAllGather"(%arg1)
// CHECK: "tf.ReverseV2"(%[[WHOLE]],
!t = tensor<4xf32>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> !t {
  %axes = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %b = "tf.ReverseV2"(%a, %axes) : (!t, tensor<1xi32>) -> !t
  return %b : !t
}

// -----

// A mesh that XLA partitions keeps global types, and gets no collective.
// CHECK-LABEL: @main
// CHECK: "tf.Sum"{{.*}}(tensor<4xf32>, tensor<i32>)
// CHECK-NOT: AllReduce
func.func @main(%id: tensor<i32>, %a: tensor<4xf32> {tf._layout =
    "sharding_specs:x, mesh:|x=2|0,1|0,1|/job:localhost/task:0/device:TPU:0,/job:localhost/task:0/device:TPU:1|use_xla_spmd"})
    -> tensor<f32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %b = "tf.Sum"(%a, %axis) : (tensor<4xf32>, tensor<i32>) -> tensor<f32>
  return %b : tensor<f32>
}

// -----

// The tensors of a list do not compete for a mesh dimension.
// CHECK-LABEL: @main
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT: "tf.IdentityN"(%arg1, %arg1) {{.*}} -> (tensor<2xf32>, tensor<2xf32>)
// CHECK-NEXT: tf_device.return
!t = tensor<4xf32>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU"}) -> (!t, !t) {
  %b:2 = "tf.IdentityN"(%a, %a) : (!t, !t) -> (!t, !t)
  return %b#0, %b#1 : !t, !t
}

// -----

// A transform goes along the whole axis, makes the sharded one whole in its place, and goes on.
// CHECK-LABEL: @main
// CHECK-NOT: AllGather
// CHECK: "tf.FFT"{{.*}} -> tensor<2x8xcomplex<f32>>
// CHECK-NEXT: "tf.DTensorAllToAll"{{.*}} -> tensor<4x4xcomplex<f32>>
// CHECK: "tf.FFT"
// CHECK-NOT: AllGather
// CHECK: return
!t = tensor<4x8xcomplex<f32>>
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) -> !t {
  %b = "tf.FFT2D"(%a) : (!t) -> !t
  return %b : !t
}

// -----

// A dataset hands each device its own shard of an element.
// CHECK-LABEL: @main
// CHECK: "tf.IteratorGetNext"{{.*}} -> tensor<2x8xf32>
// CHECK-NEXT: tf_device.return
func.func @main(%id: tensor<i32>, %iterator: tensor<*x!tf_type.resource> {
    tf._layout = "sharding_specs: mesh:|x=2|*CPU",
    tf._element_layouts = ["sharding_specs:x,unsharded, mesh:|x=2|*CPU"]}) -> tensor<4x8xf32> {
  %b = "tf.IteratorGetNext"(%iterator) : (tensor<*x!tf_type.resource>) -> tensor<4x8xf32>
  return %b : tensor<4x8xf32>
}
