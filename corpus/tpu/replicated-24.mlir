module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<i1>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.IfRegion"(%arg2) ({
      %20 = "tf.AddV2"(%0, %0) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%20) : (tensor<12x2xi32>) -> ()
    }, {
      %20 = "tf.Sub"(%0, %0) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%20) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %2 = "tf.TPUPartitionedInput"(%arg3, %arg3, %arg3) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUPartitionedInput"(%arg4, %arg4, %arg4) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.TPUPartitionedInput"(%arg5, %arg5, %arg5) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.TPUPartitionedInput"(%arg6, %arg6, %arg6) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.TPUPartitionedInput"(%arg7, %arg7, %arg7) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.TPUPartitionedInput"(%arg8, %arg8, %arg8) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.TPUReplicatedInput"(%2, %3, %4, %5, %6, %7) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Sub"(%8, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.TPUReplicatedInput"(%arg9) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %11 = "tf.ReadVariableOp"(%10) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %12 = "tf.TPUReplicatedInput"(%arg9) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %13 = "tf.ReadVariableOp"(%12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %14 = "tf.Sub"(%8, %13) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15:6 = "tf.TPUReplicatedOutput"(%14) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %16 = "tf.Minimum"(%arg1, %arg1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %17:4 = "tf.TPUReplicatedOutput"(%16) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %18 = "tf.Maximum"(%0, %1) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %19:2 = "tf.TPUReplicatedOutput"(%18) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 4 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %15#0, %15#1, %15#2, %15#3, %15#4, %15#5, %17#0, %17#1, %17#2, %17#3, %19#0, %19#1 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<i1>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0:6 = tf_device.replicate([%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg10: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg11: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg12: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg13: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg14: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg15: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg16: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg17: tensor<12x2xi32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg18: tensor<12x2xi32>, %arg9 as %arg19: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 6 : i32} {
      %3 = "tf.TPUPartitionedInput"(%arg10, %arg11, %arg12) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %4 = "tf_device.cluster"() ({
        %5 = "tf.Sub"(%3, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %6 = "tf.ReadVariableOp"(%arg19) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %7 = "tf.Sub"(%3, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %7 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xi32>
      tf_device.return %4 : tensor<12x2xi32>
    }
    %1:4 = tf_device.replicate {n = 4 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %4 : tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    %2:2 = tf_device.replicate([%arg1, %arg1] as %arg10: tensor<12x2xi32>, [%arg1, %arg1] as %arg11: tensor<12x2xi32>, [%arg1, %arg1] as %arg12: tensor<12x2xi32>, [%arg1, %arg1] as %arg13: tensor<12x2xi32>, [%arg1, %arg1] as %arg14: tensor<12x2xi32>, %arg9 as %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 2 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.IfRegion"(%arg2) ({
          %7 = "tf.AddV2"(%arg10, %arg10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%7) : (tensor<12x2xi32>) -> ()
        }, {
          %7 = "tf.Sub"(%arg10, %arg10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%7) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %5 = "tf.ReadVariableOp"(%arg15) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %6 = "tf.Maximum"(%arg10, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %6 : tensor<12x2xi32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %1#0, %1#1, %1#2, %1#3, %2#0, %2#1 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
