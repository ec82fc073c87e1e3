module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<12x2xf32>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %2 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%arg2, %2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %3 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4, %arg5, %arg6, %arg7) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %4 = "tf.TPUReplicatedInput"(%arg8, %arg9, %arg1, %1, %2, %0) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%3, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %5 = "tf.AddV2"(%4, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.ReadVariableOp"(%3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %7 = "tf.ReadVariableOp"(%3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %8 = "tf.Sub"(%1, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %9:6 = "tf.TPUReplicatedOutput"(%5) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %10 = "tf.TPUReplicatedInput"(%arg10) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %11 = "tf.ReadVariableOp"(%10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %12 = "tf.Maximum"(%0, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg12, %arg13, %arg14, %arg15, %arg16, %arg17) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %14 = "tf.ReadVariableOp"(%3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %15 = "tf.Minimum"(%8, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[1, 2, 5, 4, 3, 0]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %16 = "tf.AllToAll"(%0, %cst) {concat_dimension = 0 : i64, split_count = 6 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x6xi32>) -> tensor<12x2xf32>
    %17 = "tf.AddV2"(%6, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %18:6 = "tf.TPUReplicatedOutput"(%17) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    return %0, %1, %2, %8, %9#0, %9#1, %9#2, %9#3, %9#4, %9#5, %15, %18#0, %18#1, %18#2, %18#3, %18#4, %18#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<12x2xf32>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %2 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%arg2, %2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %3 = "tf.Sub"(%1, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.Minimum"(%3, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[1, 2, 5, 4, 3, 0]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %5:12 = tf_device.replicate([%arg2, %arg3, %arg4, %arg5, %arg6, %arg7] as %arg18: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg8, %arg9, %arg1, %1, %2, %0] as %arg19: tensor<12x2xf32>, [%arg8, %arg9, %arg1, %1, %2, %0] as %arg20: tensor<12x2xf32>, [%arg8, %arg9, %arg1, %1, %2, %0] as %arg21: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6, %arg7] as %arg22: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg2, %arg3, %arg4, %arg5, %arg6, %arg7] as %arg23: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg2, %arg3, %arg4, %arg5, %arg6, %arg7] as %arg24: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10 as %arg25: tensor<!tf_type.resource<tensor<12x2xf32>>>) {_mirrored_variable_indices = [0, 4, 5, 6], n = 6 : i32} {
      %6:2 = "tf_device.cluster"() ({
        "tf.AssignVariableOp"(%arg18, %arg19) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %7 = "tf.AddV2"(%arg19, %arg19) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %8 = "tf.ReadVariableOp"(%arg18) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %9 = "tf.ReadVariableOp"(%arg18) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %10 = "tf.ReadVariableOp"(%arg25) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %11 = "tf.Maximum"(%0, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %12 = "tf.ReadVariableOp"(%arg18) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %13 = "tf.AllToAll"(%0, %cst) {concat_dimension = 0 : i64, split_count = 6 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<1x6xi32>) -> tensor<12x2xf32>
        %14 = "tf.AddV2"(%8, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %7, %14 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %6#0, %6#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    return %0, %1, %2, %3, %5#0, %5#1, %5#2, %5#3, %5#4, %5#5, %4, %5#6, %5#7, %5#8, %5#9, %5#10, %5#11 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
