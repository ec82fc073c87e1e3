module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 3 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.TPUPartitionedInput"(%0, %1, %2, %3) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.Minimum"(%4, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.TPUReplicatedInput"(%arg5, %arg6, %arg7) {index = 0, is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%6, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %7 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.AddV2"(%4, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Minimum"(%8, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %11 = "tf.IfRegion"(%arg8) ({
      %15 = "tf.AddV2"(%5, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
    }, {
      %15 = "tf.Sub"(%5, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %12 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %13 = "tf.Sub"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14:3 = "tf.TPUReplicatedOutput"(%13) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    return %7, %10, %12, %14#0, %14#1, %14#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1:3 = tf_device.replicate([%arg2, %arg3, %arg4] as %arg9: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg10: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg11: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg12: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg13: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg14: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg15: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg16: tensor<12x2xi32>, [%arg5, %arg6, %arg7] as %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, [%arg2, %arg3, %arg4] as %arg18: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg19: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg20: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg21: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg22: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg23: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg24: tensor<12x2xi32>, [%arg2, %arg3, %arg4] as %arg25: tensor<12x2xi32>) {_mirrored_variable_indices = [8], n = 3 : i32} {
      %4 = "tf.TPUPartitionedInput"(%arg9, %arg10, %arg11, %arg12) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %5 = "tf_device.cluster"() ({
        %6 = "tf.Minimum"(%4, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        "tf.AssignVariableOp"(%arg17, %4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %7 = "tf.AddV2"(%4, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %8 = "tf.Minimum"(%7, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %9 = "tf.IfRegion"(%arg8) ({
          %11 = "tf.AddV2"(%6, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }, {
          %11 = "tf.Sub"(%6, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %10 = "tf.Sub"(%9, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %10 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xi32>
      tf_device.return %5 : tensor<12x2xi32>
    }
    %2 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    return %0, %2, %3, %1#0, %1#1, %1#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
