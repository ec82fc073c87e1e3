module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 2 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %1 = "tf.TPUReplicatedInput"(%arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.TPUReplicatedInput"(%arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.TPUReplicatedInput"(%arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUPartitionedInput"(%1, %2, %3, %4) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.AddV2"(%5, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.Maximum"(%0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %8:2 = "tf.TPUReplicatedOutput"(%6) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %9 = "tf.AddV2"(%8#1, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.TPUReplicatedInput"(%arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.TPUReplicatedInput"(%arg7, %arg2) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %12 = "tf.ReadVariableOp"(%11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %13 = "tf.Maximum"(%5, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %14 = "tf.ReadVariableOp"(%arg8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %15 = "tf.Maximum"(%9, %8#0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %16 = "tf.Minimum"(%8#0, %8#1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17 = "tf.Minimum"(%6, %10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %18:2 = "tf.TPUReplicatedOutput"(%17) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    return %0, %7, %8#0, %8#1, %9, %15, %16, %18#0, %18#1 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %1 = "tf.Maximum"(%0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2:4 = tf_device.replicate([%arg3, %arg4] as %arg9: tensor<12x2xf32>, [%arg3, %arg4] as %arg10: tensor<12x2xf32>, [%arg3, %arg4] as %arg11: tensor<12x2xf32>, [%arg3, %arg4] as %arg12: tensor<12x2xf32>, [%arg3, %arg4] as %arg13: tensor<12x2xf32>, [%arg3, %arg4] as %arg14: tensor<12x2xf32>, [%arg3, %arg4] as %arg15: tensor<12x2xf32>, [%arg3, %arg4] as %arg16: tensor<12x2xf32>, [%arg7, %arg2] as %arg17: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg3, %arg4] as %arg18: tensor<12x2xf32>, [%arg3, %arg4] as %arg19: tensor<12x2xf32>, [%arg3, %arg4] as %arg20: tensor<12x2xf32>, [%arg3, %arg4] as %arg21: tensor<12x2xf32>, [%arg5, %arg6] as %arg22: tensor<12x2xf32>) {_mirrored_variable_indices = [8], n = 2 : i32} {
      %6 = "tf.TPUPartitionedInput"(%arg9, %arg10, %arg11, %arg12) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %7:2 = "tf_device.cluster"() ({
        %8 = "tf.AddV2"(%6, %6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %9 = "tf.ReadVariableOp"(%arg17) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %10 = "tf.Maximum"(%6, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.ReadVariableOp"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %12 = "tf.Minimum"(%8, %arg22) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %8, %12 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %7#0, %7#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    %3 = "tf.AddV2"(%2#1, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.Maximum"(%3, %2#0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.Minimum"(%2#0, %2#1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    return %0, %1, %2#0, %2#1, %3, %4, %5, %2#2, %2#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
