module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<12x2xi32>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<i1>, %arg18: tensor<12x2xi32>, %arg19: tensor<12x2xi32>, %arg20: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 7 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %1 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%arg5, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %2 = "tf.Maximum"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Maximum"(%2, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Maximum"(%1, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.Sub"(%arg9, %arg9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %8 = "tf.TPUReplicatedInput"(%arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %9 = "tf.ReadVariableOp"(%8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%arg5, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %10 = "tf.IfRegion"(%arg17) ({
      %14 = "tf.AddV2"(%arg9, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
    }, {
      %14 = "tf.Sub"(%arg9, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %11 = "tf.TPUReplicatedInput"(%6, %arg18, %6, %arg19, %6, %6, %arg20) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12 = "tf.Sub"(%10, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %13:7 = "tf.TPUReplicatedOutput"(%12) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    return %6, %7, %13#0, %13#1, %13#2, %13#3, %13#4, %13#5, %13#6 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<12x2xi32>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<i1>, %arg18: tensor<12x2xi32>, %arg19: tensor<12x2xi32>, %arg20: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2:7 = tf_device.replicate([%arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg21: tensor<!tf_type.resource<tensor<12x2xi32>>>, [%arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16] as %arg22: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [0], n = 7 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.ReadVariableOp"(%arg21) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %5 = "tf.Maximum"(%4, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %6 = "tf.Maximum"(%5, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %7 = "tf.Maximum"(%4, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %8 = "tf.Sub"(%arg9, %arg9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %9 = "tf.ReadVariableOp"(%arg22) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %10 = "tf.IfRegion"(%arg17) ({
          %12 = "tf.AddV2"(%arg9, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
        }, {
          %12 = "tf.Sub"(%arg9, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %11 = "tf.Sub"(%10, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %11 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    "tf.AssignVariableOp"(%arg5, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    "tf.AssignVariableOp"(%arg5, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    return %0, %1, %2#0, %2#1, %2#2, %2#3, %2#4, %2#5, %2#6 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
