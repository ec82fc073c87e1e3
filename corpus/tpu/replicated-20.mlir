module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>, %arg12: tensor<12x2xf32>, %arg13: tensor<12x2xf32>, %arg14: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.IfRegion"(%arg2) ({
      %18 = "tf.AddV2"(%arg1, %arg1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%18) : (tensor<12x2xf32>) -> ()
    }, {
      %18 = "tf.Sub"(%arg1, %arg1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%18) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %1 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %2 = "tf.ReadVariableOp"(%1) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%1, %2) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    "tf.AssignVariableOp"(%arg3, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %3 = "tf.TPUReplicatedInput"(%arg9, %arg10, %arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg3, %arg8, %arg7) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %5 = "tf.ReadVariableOp"(%4) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %6 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[3, 0, 4, 1, 5, 2]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %7 = "tf.AllToAll"(%2, %cst) {concat_dimension = 0 : i64, split_count = 6 : i64, split_dimension = 0 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x6xi32>) -> tensor<12x2xf32>
    %8 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %9 = "tf.Sub"(%8, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %11 = "tf.TPUReplicatedInput"(%arg12, %arg13, %arg14, %10, %10, %6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %12 = "tf.Maximum"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13:6 = "tf.TPUReplicatedOutput"(%12) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %14 = "tf.Maximum"(%arg1, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15:3 = "tf.TPUReplicatedOutput"(%14) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %16 = "tf.Maximum"(%7, %7) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17:6 = "tf.TPUReplicatedOutput"(%16) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 3 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 6 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %6, %8, %9, %10, %13#0, %13#1, %13#2, %13#3, %13#4, %13#5, %15#0, %15#1, %15#2, %17#0, %17#1, %17#2, %17#3, %17#4, %17#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>, %arg12: tensor<12x2xf32>, %arg13: tensor<12x2xf32>, %arg14: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[3, 0, 4, 1, 5, 2]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %1:3 = tf_device.replicate([%arg3, %arg8, %arg7] as %arg15: tensor<!tf_type.resource<tensor<12x2xf32>>>) {_mirrored_variable_indices = [0], n = 3 : i32} {
      %7 = "tf_device.cluster"() ({
        %8 = "tf.IfRegion"(%arg2) ({
          %11 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%11) : (tensor<12x2xf32>) -> ()
        }, {
          %11 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%11) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %9 = "tf.ReadVariableOp"(%arg15) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %10 = "tf.Maximum"(%arg1, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %10 : tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xf32>
      tf_device.return %7 : tensor<12x2xf32>
    }
    %2:6 = tf_device.replicate([%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg15: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg16: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 6 : i32} {
      %7 = "tf_device.cluster"() ({
        %8 = "tf.ReadVariableOp"(%arg15) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        "tf.AssignVariableOp"(%arg15, %8) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %9 = "tf.AllToAll"(%8, %cst) {concat_dimension = 0 : i64, split_count = 6 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<1x6xi32>) -> tensor<12x2xf32>
        %10 = "tf.Maximum"(%9, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %10 : tensor<12x2xf32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
      tf_device.return %7 : tensor<12x2xf32>
    }
    "tf.AssignVariableOp"(%arg3, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %3 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %4 = "tf.Sub"(%3, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %6:6 = tf_device.replicate([%arg12, %arg13, %arg14, %5, %5, %0] as %arg15: tensor<12x2xf32>, [%arg12, %arg13, %arg14, %5, %5, %0] as %arg16: tensor<12x2xf32>) {n = 6 : i32} {
      %7 = "tf_device.cluster"() ({
        %8 = "tf.Maximum"(%arg15, %arg15) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %8 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xf32>
      tf_device.return %7 : tensor<12x2xf32>
    }
    return %0, %3, %4, %5, %6#0, %6#1, %6#2, %6#3, %6#4, %6#5, %1#0, %1#1, %1#2, %2#0, %2#1, %2#2, %2#3, %2#4, %2#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
