// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-all-scatter-lowering | FileCheck %s

// The slice starts at the device's coordinates times this matrix: at 3 * y along the second axis.
// CHECK-LABEL: @main
// CHECK: %[[AT:.*]] = "tf.FloorMod"{{.*}}_mesh_coordinates
// CHECK: %[[STEPS:.*]] = "tf.Const"() <{value = dense<{{\[\[}}0, 0], [0, 3]]>
// CHECK: "tf.MatMul"(%[[AT]], %[[STEPS]])
// CHECK: "tf.Slice"(%arg1, {{.*}} -> tensor<4x3xf32>
#whole = #dtensor.layout<sharding_specs:unsharded,unsharded, mesh:|x=2,y=2|*CPU>
#columns = #dtensor.layout<sharding_specs:unsharded,y, mesh:|x=2,y=2|*CPU>
func.func @main(%id: tensor<i32>, %a: tensor<4x6xf32>) -> tensor<4x3xf32> {
  %b = "tf.DTensorAllScatter"(%a) {input_layout = #whole, output_layout = #columns} : (tensor<4x6xf32>) -> tensor<4x3xf32>
  return %b : tensor<4x3xf32>
}

// -----

#whole = #dtensor.layout<sharding_specs:unsharded, mesh:|x=2|*CPU>
#halves = #dtensor.layout<sharding_specs:x, mesh:|x=2|*CPU>
func.func @main(%a: tensor<4xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{needs the device id}}
  %b = "tf.DTensorAllScatter"(%a) {input_layout = #whole, output_layout = #halves} : (tensor<4xf32>) -> tensor<2xf32>
  return %b : tensor<2xf32>
}
