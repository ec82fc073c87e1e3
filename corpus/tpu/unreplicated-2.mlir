module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.Maximum"(%0, %0) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Neg"(%1) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %2 : tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf_device.cluster"() ({
      %3 = "tf.Maximum"(%0, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }) {_replication_info = "__no_replication_cluster", _xla_compile_device_type = "TPU", allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
    %2 = "tf.Neg"(%1) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %2 : tensor<12x2xi32>, tensor<12x2xi32>
  }
}
