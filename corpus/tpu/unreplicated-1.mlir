module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.ReadVariableOp"(%arg2) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.AddV2"(%1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Sub"(%1, %2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %5 = "tf.Maximum"(%0, %4) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.Sub"(%5, %0) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.ReadVariableOp"(%arg4) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %8 = "tf.ReadVariableOp"(%arg4) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %9 = "tf.Maximum"(%4, %arg5) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.Maximum"(%4, %7) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.Sub"(%arg5, %arg5) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12 = "tf.AddV2"(%11, %6) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %13 = "tf.Neg"(%12) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %1, %2, %3, %13 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.AddV2"(%0, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Sub"(%0, %1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf_device.cluster"() ({
      %6 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %7 = "tf.Maximum"(%6, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %8 = "tf.Sub"(%7, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %9 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %10 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %11 = "tf.Maximum"(%3, %arg5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %12 = "tf.Maximum"(%3, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %13 = "tf.Sub"(%arg5, %arg5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %14 = "tf.AddV2"(%13, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %14 : tensor<12x2xi32>
    }) {_replication_info = "__no_replication_cluster", _xla_compile_device_type = "TPU", allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
    %5 = "tf.Neg"(%4) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %1, %2, %5 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
