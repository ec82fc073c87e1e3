module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.AssignAddVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %0 = "tf.Maximum"(%arg1, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.ReadVariableOp"(%arg2) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %2 = "tf.Neg"(%1) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.AddV2"(%2, %2) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.Sub"(%1, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.Neg"(%4) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    return %2, %3, %5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.AssignAddVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %0:2 = "tf_device.cluster"() ({
      %4 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %5 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
      %6 = "tf.Sub"(%5, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      tf_device.return %5, %6 : tensor<12x2xf32>, tensor<12x2xf32>
    }) {_replication_info = "__no_replication_cluster", _xla_compile_device_type = "TPU", allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %1 = "tf.Neg"(%0#0) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.AddV2"(%1, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.Neg"(%0#1) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    return %1, %2, %3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
