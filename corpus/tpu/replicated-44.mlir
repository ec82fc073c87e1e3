module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<i1>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %1 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.ReadVariableOp"(%arg2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.Identity"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %5 = "tf.ReadVariableOp"(%4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %6 = "tf.Minimum"(%5, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.Minimum"(%1, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.Minimum"(%2, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.TPUReplicatedInput"(%arg3) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %10 = "tf.ReadVariableOp"(%9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %11 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %12 = "tf.TPUReplicatedInput"(%arg4, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %13 = "tf.TPUReplicatedInput"(%arg4, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.TPUPartitionedInput"(%12, %13) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15:3 = "tf.TPUReplicatedOutput"(%10) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %16 = "tf.Maximum"(%8, %14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %17 = "tf.TPUReplicatedInput"(%arg7, %arg8, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %18 = "tf.TPUReplicatedInput"(%arg7, %arg8, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %19 = "tf.TPUPartitionedInput"(%17, %18) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %20 = "tf.ReadVariableOp"(%arg10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %21 = "tf.IfRegion"(%arg11) ({
      %25 = "tf.AddV2"(%20, %10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%20, %10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %22 = "tf.TPUReplicatedInput"(%arg12, %arg13, %arg14) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignAddVariableOp"(%22, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %23 = "tf.Minimum"(%1, %16) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %24:3 = "tf.TPUReplicatedOutput"(%23) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 3 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %3, %5, %6, %11, %15#0, %15#1, %15#2, %24#0, %24#1, %24#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<i1>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.Identity"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %2 = "tf.ReadVariableOp"(%1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.Minimum"(%2, %2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %5:6 = tf_device.replicate([%arg4, %arg5, %arg6] as %arg15: tensor<12x2xi32>, [%arg4, %arg5, %arg6] as %arg16: tensor<12x2xi32>, [%arg12, %arg13, %arg14] as %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg2 as %arg18: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3 as %arg19: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [2], n = 3 : i32} {
      %6 = "tf.TPUPartitionedInput"(%arg15, %arg16) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %7:2 = "tf_device.cluster"() ({
        %8 = "tf.ReadVariableOp"(%arg18) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %9 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %10 = "tf.Minimum"(%8, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %11 = "tf.Minimum"(%9, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %12 = "tf.ReadVariableOp"(%arg19) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %13 = "tf.Maximum"(%11, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %14 = "tf.ReadVariableOp"(%arg10) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %15 = "tf.IfRegion"(%arg11) ({
          %17 = "tf.AddV2"(%14, %12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%17) : (tensor<12x2xi32>) -> ()
        }, {
          %17 = "tf.Sub"(%14, %12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%17) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        "tf.AssignAddVariableOp"(%arg17, %8) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %16 = "tf.Minimum"(%8, %13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %12, %16 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %7#0, %7#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    return %0, %2, %3, %4, %5#0, %5#1, %5#2, %5#3, %5#4, %5#5 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
