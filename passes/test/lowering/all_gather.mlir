// RUN: shardcheck-opt %s -dtensor-all-gather-lowering | FileCheck %s --check-prefix=CPU
// RUN: sed 's/[*]CPU/*TPU/g' %s | shardcheck-opt -dtensor-all-gather-lowering | FileCheck %s --check-prefix=TPU

// The run-time op joins along the first axis.
// CPU: "tf.Transpose"(%arg1, {{.*}} -> tensor<3x4xf32>
// CPU: "tf.CollectiveGatherV2"{{.*}} -> tensor<6x4xf32>
// CPU: "tf.Transpose"{{.*}} -> tensor<4x6xf32>

// Adding +0 would turn a -0 into +0.
// TPU: dense<-0.000000e+00>
// TPU: "tf.XlaDynamicUpdateSlice"
// TPU: "tf.DTensorAllReduce"{{.*}}"Add"
func.func @main(%id: tensor<i32>, %a: tensor<4x3xf32>) -> tensor<4x6xf32> {
  %b = "tf.DTensorAllGather"(%a) {
      input_layout = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=2|*CPU>,
      output_layout = #dtensor.layout<sharding_specs:unsharded,unsharded, mesh:|x=2|*CPU>}
      : (tensor<4x3xf32>) -> tensor<4x6xf32>
  return %b : tensor<4x6xf32>
}
