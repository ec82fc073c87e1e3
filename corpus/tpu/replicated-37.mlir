module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<3x2xf32>, %arg12: tensor<3x2xf32>, %arg13: tensor<3x2xf32>, %arg14: tensor<3x2xf32>, %arg15: tensor<3x2xf32>, %arg16: tensor<3x2xf32>, %arg17: tensor<3x2xf32>, %arg18: tensor<3x2xf32>, %arg19: tensor<3x2xf32>, %arg20: tensor<3x2xf32>, %arg21: tensor<3x2xf32>, %arg22: tensor<3x2xf32>, %arg23: tensor<3x2xf32>, %arg24: tensor<3x2xf32>, %arg25: tensor<3x2xf32>, %arg26: tensor<3x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg2, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %3 = "tf.TPUPartitionedInput"(%arg7, %arg7) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUPartitionedInput"(%arg8, %arg8) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUPartitionedInput"(%arg9, %arg9) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.TPUPartitionedInput"(%arg10, %arg10) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.TPUReplicatedInput"(%3, %4, %5, %6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignAddVariableOp"(%2, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %8 = "tf.AddV2"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %9:4 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %10 = "tf.Maximum"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %11:3 = "tf.TPUReplicatedOutput"(%10) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %12 = "tf.TPUPartitionedInput"(%arg11, %arg12, %arg13, %arg14) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
    %13 = "tf.TPUPartitionedInput"(%arg15, %arg16, %arg17, %arg18) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
    %14 = "tf.TPUPartitionedInput"(%arg19, %arg20, %arg21, %arg22) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
    %15 = "tf.TPUPartitionedInput"(%arg23, %arg24, %arg25, %arg26) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
    %16 = "tf.TPUReplicatedInput"(%12, %13, %14, %15) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17 = "tf.AddV2"(%16, %16) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %18:4 = "tf.TPUReplicatedOutput"(%17) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 3 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 4 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %1, %9#0, %9#1, %9#2, %9#3, %11#0, %11#1, %11#2, %18#0, %18#1, %18#2, %18#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<3x2xf32>, %arg12: tensor<3x2xf32>, %arg13: tensor<3x2xf32>, %arg14: tensor<3x2xf32>, %arg15: tensor<3x2xf32>, %arg16: tensor<3x2xf32>, %arg17: tensor<3x2xf32>, %arg18: tensor<3x2xf32>, %arg19: tensor<3x2xf32>, %arg20: tensor<3x2xf32>, %arg21: tensor<3x2xf32>, %arg22: tensor<3x2xf32>, %arg23: tensor<3x2xf32>, %arg24: tensor<3x2xf32>, %arg25: tensor<3x2xf32>, %arg26: tensor<3x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1:4 = tf_device.replicate([%arg3, %arg4, %arg5, %arg6] as %arg27: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg7, %arg8, %arg9, %arg10] as %arg28: tensor<12x2xf32>, [%arg7, %arg8, %arg9, %arg10] as %arg29: tensor<12x2xf32>, [%arg7, %arg8, %arg9, %arg10] as %arg30: tensor<12x2xf32>, [%arg7, %arg8, %arg9, %arg10] as %arg31: tensor<12x2xf32>, [%arg7, %arg8, %arg9, %arg10] as %arg32: tensor<12x2xf32>, [%arg7, %arg8, %arg9, %arg10] as %arg33: tensor<12x2xf32>) {n = 4 : i32} {
      %4 = "tf.TPUPartitionedInput"(%arg28, %arg29) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %5 = "tf_device.cluster"() ({
        "tf.AssignAddVariableOp"(%arg27, %4) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %6 = "tf.AddV2"(%4, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %6 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
      tf_device.return %5 : tensor<12x2xf32>
    }
    %2:3 = tf_device.replicate([%arg1, %arg2, %arg1] as %arg27: tensor<12x2xf32>, [%arg1, %arg2, %arg1] as %arg28: tensor<12x2xf32>) {n = 3 : i32} {
      %4 = "tf_device.cluster"() ({
        %5 = "tf.Maximum"(%arg27, %arg27) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %5 : tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xf32>
      tf_device.return %4 : tensor<12x2xf32>
    }
    %3:4 = tf_device.replicate([%arg11, %arg15, %arg19, %arg23] as %arg27: tensor<3x2xf32>, [%arg12, %arg16, %arg20, %arg24] as %arg28: tensor<3x2xf32>, [%arg13, %arg17, %arg21, %arg25] as %arg29: tensor<3x2xf32>, [%arg14, %arg18, %arg22, %arg26] as %arg30: tensor<3x2xf32>, [%arg11, %arg15, %arg19, %arg23] as %arg31: tensor<3x2xf32>, [%arg12, %arg16, %arg20, %arg24] as %arg32: tensor<3x2xf32>, [%arg13, %arg17, %arg21, %arg25] as %arg33: tensor<3x2xf32>, [%arg14, %arg18, %arg22, %arg26] as %arg34: tensor<3x2xf32>) {n = 4 : i32} {
      %4 = "tf.TPUPartitionedInput"(%arg27, %arg28, %arg29, %arg30) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
      %5 = "tf_device.cluster"() ({
        %6 = "tf.AddV2"(%4, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %6 : tensor<12x2xf32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xf32>
      tf_device.return %5 : tensor<12x2xf32>
    }
    return %0, %1#0, %1#1, %1#2, %1#3, %2#0, %2#1, %2#2, %3#0, %3#1, %3#2, %3#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
