// RUN: shardcheck-opt %s -dtensor-all-to-all-lowering | FileCheck %s --check-prefix=CPU
// RUN: sed 's/[*]CPU/*TPU/g' %s | shardcheck-opt -dtensor-all-to-all-lowering | FileCheck %s --check-prefix=TPU

// CPU: "tf.CollectiveAllToAllV2"{{.*}} -> tensor<2x6xf32>
// CPU: "tf.Reshape"{{.*}}sharding_specs:unsharded,x,{{.*}} -> tensor<4x3xf32>
// TPU: "tf.AllToAll"{{.*}}concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 1
func.func @main(%id: tensor<i32>, %a: tensor<2x6xf32>) -> tensor<4x3xf32> {
  %b = "tf.DTensorAllToAll"(%a) {
      input_layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2|*CPU>,
      output_layout = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=2|*CPU>,
      _layout = ["sharding_specs:unsharded,x, mesh:|x=2|*CPU"]} : (tensor<2x6xf32>) -> tensor<4x3xf32>
  return %b : tensor<4x3xf32>
}
