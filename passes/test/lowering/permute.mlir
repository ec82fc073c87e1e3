// RUN: shardcheck-opt %s -dtensor-collective-permute-lowering | FileCheck %s --check-prefix=CPU
// RUN: sed 's/[*]CPU/*TPU/g' %s | shardcheck-opt -dtensor-collective-permute-lowering | FileCheck %s --check-prefix=TPU

// The pairs make two rings of two, and each device takes the other's row.
// CPU: %[[BOTH:.*]] = "tf.CollectiveGatherV2"{{.*}} -> tensor<2x3xf32>
// CPU: dense<[1, 0, 1, 0]>
// CPU: "tf.GatherV2"(%[[BOTH]],
// TPU: "tf.CollectivePermute"
func.func @main(%id: tensor<i32>, %a: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tf_device.cluster"() ({
    %pairs = "tf.Const"() {value = dense<[[0, 1], [1, 0], [2, 3], [3, 2]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
    %b = "tf.CollectivePermute"(%a, %pairs) : (tensor<3xf32>, tensor<4x2xi32>) -> tensor<3xf32>
    tf_device.return %b : tensor<3xf32>
  }) {_mesh = "|x=2,y=2|*CPU"} : () -> tensor<3xf32>
  return %r : tensor<3xf32>
}
