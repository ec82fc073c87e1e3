module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<i1>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<12x2xi32>, %arg11: tensor<12x2xi32>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg1, %arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.IfRegion"(%arg3) ({
      %23 = "tf.AddV2"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%23) : (tensor<12x2xi32>) -> ()
    }, {
      %23 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%23) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %2 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.AddV2"(%0, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.TPUReplicatedInput"(%arg4, %arg5, %arg6, %arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.TPUReplicatedInput"(%arg4, %arg5, %arg6, %arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.TPUReplicatedInput"(%arg4, %arg5, %arg6, %arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.TPUPartitionedInput"(%4, %5, %6) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[1, 2, 3, 0]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %8 = "tf.CrossReplicaSum"(%7, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x4xi32>) -> tensor<12x2xi32>
    %9 = "tf.TPUPartitionedInput"(%arg8, %arg8, %arg8) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.TPUPartitionedInput"(%arg9, %arg9, %arg9) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.TPUPartitionedInput"(%arg10, %arg10, %arg10) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12 = "tf.TPUPartitionedInput"(%arg11, %arg11, %arg11) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %13 = "tf.TPUReplicatedInput"(%9, %10, %11, %12) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.AddV2"(%3, %3) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15 = "tf.AddV2"(%1, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %16 = "tf.Sub"(%arg1, %2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %17 = "tf.TPUReplicatedInput"(%arg12, %arg13, %arg14, %arg15) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignAddVariableOp"(%17, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %18 = "tf.TPUReplicatedInput"(%16, %2, %arg1, %16) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %19 = "tf.Maximum"(%7, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %20:4 = "tf.TPUReplicatedOutput"(%19) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %21 = "tf.AddV2"(%3, %18) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %22 = "tf.Neg"(%21) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 4 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %2, %16, %20#0, %20#1, %20#2, %20#3, %22 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<i1>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<12x2xi32>, %arg11: tensor<12x2xi32>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[1, 2, 3, 0]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %1 = "tf.Sub"(%arg1, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2:4 = tf_device.replicate([%arg4, %arg5, %arg6, %arg7] as %arg16: tensor<12x2xi32>, [%arg4, %arg5, %arg6, %arg7] as %arg17: tensor<12x2xi32>, [%arg4, %arg5, %arg6, %arg7] as %arg18: tensor<12x2xi32>, [%arg4, %arg5, %arg6, %arg7] as %arg19: tensor<12x2xi32>, [%arg4, %arg5, %arg6, %arg7] as %arg20: tensor<12x2xi32>, [%arg4, %arg5, %arg6, %arg7] as %arg21: tensor<12x2xi32>) {n = 4 : i32} {
      %5 = "tf.TPUPartitionedInput"(%arg16, %arg17, %arg18) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %6 = "tf_device.cluster"() ({
        %7 = "tf.CrossReplicaSum"(%5, %cst) : (tensor<12x2xi32>, tensor<1x4xi32>) -> tensor<12x2xi32>
        %8 = "tf.Maximum"(%5, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %8 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xi32>
      tf_device.return %6 : tensor<12x2xi32>
    }
    %3:4 = tf_device.replicate([%arg2, %arg1, %arg1, %arg1] as %arg16: tensor<12x2xi32>, [%arg2, %arg1, %arg1, %arg1] as %arg17: tensor<12x2xi32>, [%arg2, %arg1, %arg1, %arg1] as %arg18: tensor<12x2xi32>, [%arg2, %arg1, %arg1, %arg1] as %arg19: tensor<12x2xi32>, [%arg2, %arg1, %arg1, %arg1] as %arg20: tensor<12x2xi32>, [%arg12, %arg13, %arg14, %arg15] as %arg21: tensor<!tf_type.resource<tensor<12x2xi32>>>, [%arg2, %arg1, %arg1, %arg1] as %arg22: tensor<12x2xi32>, [%1, %0, %arg1, %1] as %arg23: tensor<12x2xi32>) {_mirrored_variable_indices = [5], n = 4 : i32} {
      %5 = "tf_device.cluster"() ({
        %6 = "tf.IfRegion"(%arg3) ({
          %11 = "tf.AddV2"(%arg16, %arg16) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }, {
          %11 = "tf.Sub"(%arg16, %arg16) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %7 = "tf.AddV2"(%arg16, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %8 = "tf.AddV2"(%7, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %9 = "tf.AddV2"(%6, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        "tf.AssignAddVariableOp"(%arg21, %arg16) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %10 = "tf.AddV2"(%7, %arg23) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %10 : tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %5 : tensor<12x2xi32>
    }
    %4 = "tf.Neg"(%3#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %1, %2#0, %2#1, %2#2, %2#3, %4 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
