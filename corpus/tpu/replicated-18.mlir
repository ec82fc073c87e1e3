module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<6x2xi32>, %arg3: tensor<6x2xi32>, %arg4: tensor<6x2xi32>, %arg5: tensor<6x2xi32>, %arg6: tensor<6x2xi32>, %arg7: tensor<6x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg18: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg19: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUPartitionedInput"(%arg2, %arg3) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.TPUPartitionedInput"(%arg4, %arg5) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.TPUPartitionedInput"(%arg6, %arg7) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%0, %1, %2) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Maximum"(%3, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.TPUReplicatedInput"(%arg1, %arg8, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.Maximum"(%4, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.TPUReplicatedInput"(%arg10, %arg12, %arg14) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<6x2xi32>>>, tensor<!tf_type.resource<tensor<6x2xi32>>>, tensor<!tf_type.resource<tensor<6x2xi32>>>) -> tensor<!tf_type.resource<tensor<6x2xi32>>>
    %8 = "tf.TPUReplicatedInput"(%arg11, %arg13, %arg15) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<6x2xi32>>>, tensor<!tf_type.resource<tensor<6x2xi32>>>, tensor<!tf_type.resource<tensor<6x2xi32>>>) -> tensor<!tf_type.resource<tensor<6x2xi32>>>
    %9 = "tf.TPUPartitionedInput"(%7, %8) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<6x2xi32>>>, tensor<!tf_type.resource<tensor<6x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%9, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %cst = "tf.Const"() {value = dense<[[1, 2, 0]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %10 = "tf.CrossReplicaSum"(%5, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
    %11 = "tf.TPUReplicatedInput"(%arg16, %arg17, %arg18) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %12 = "tf.ReadVariableOp"(%9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 0], [1, 2], [2, 1]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
    %13 = "tf.CollectivePermute"(%10, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<3x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.IfRegion"(%arg19) ({
      %21 = "tf.AddV2"(%6, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%21) : (tensor<12x2xi32>) -> ()
    }, {
      %21 = "tf.Sub"(%6, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%21) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%9, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %15 = "tf.Identity"(%arg18) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %16 = "tf.ReadVariableOp"(%15) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %17 = "tf.Sub"(%10, %14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %18 = "tf.Sub"(%5, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %19 = "tf.Maximum"(%12, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %20:3 = "tf.TPUReplicatedOutput"(%19) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 3 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %16, %20#0, %20#1, %20#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<6x2xi32>, %arg3: tensor<6x2xi32>, %arg4: tensor<6x2xi32>, %arg5: tensor<6x2xi32>, %arg6: tensor<6x2xi32>, %arg7: tensor<6x2xi32>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<6x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg18: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg19: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %cst = "tf.Const"() {value = dense<[[1, 2, 0]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 0], [1, 2], [2, 1]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
    %0 = "tf.Identity"(%arg18) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %1:3 = tf_device.replicate([%arg2, %arg4, %arg6] as %arg20: tensor<6x2xi32>, [%arg3, %arg5, %arg7] as %arg21: tensor<6x2xi32>, [%arg2, %arg4, %arg6] as %arg22: tensor<6x2xi32>, [%arg3, %arg5, %arg7] as %arg23: tensor<6x2xi32>, [%arg2, %arg4, %arg6] as %arg24: tensor<6x2xi32>, [%arg3, %arg5, %arg7] as %arg25: tensor<6x2xi32>, [%arg10, %arg12, %arg14] as %arg26: tensor<!tf_type.resource<tensor<6x2xi32>>>, [%arg11, %arg13, %arg15] as %arg27: tensor<!tf_type.resource<tensor<6x2xi32>>>, [%arg1, %arg8, %arg9] as %arg28: tensor<12x2xi32>, [%arg1, %arg8, %arg9] as %arg29: tensor<12x2xi32>, [%arg10, %arg12, %arg14] as %arg30: tensor<!tf_type.resource<tensor<6x2xi32>>>, [%arg11, %arg13, %arg15] as %arg31: tensor<!tf_type.resource<tensor<6x2xi32>>>, [%arg1, %arg8, %arg9] as %arg32: tensor<12x2xi32>, [%arg1, %arg8, %arg9] as %arg33: tensor<12x2xi32>, [%arg10, %arg12, %arg14] as %arg34: tensor<!tf_type.resource<tensor<6x2xi32>>>, [%arg11, %arg13, %arg15] as %arg35: tensor<!tf_type.resource<tensor<6x2xi32>>>, [%arg1, %arg8, %arg9] as %arg36: tensor<12x2xi32>) {n = 3 : i32} {
      %3 = "tf.TPUPartitionedInput"(%arg20, %arg21) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
      %4 = "tf.TPUPartitionedInput"(%arg26, %arg27) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<6x2xi32>>>, tensor<!tf_type.resource<tensor<6x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
      %5 = "tf_device.cluster"() ({
        %6 = "tf.Maximum"(%3, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %7 = "tf.Maximum"(%6, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        "tf.AssignVariableOp"(%4, %arg28) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %8 = "tf.CrossReplicaSum"(%arg28, %cst) : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
        %9 = "tf.ReadVariableOp"(%4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %10 = "tf.CollectivePermute"(%8, %cst_0) : (tensor<12x2xi32>, tensor<3x2xi32>) -> tensor<12x2xi32>
        %11 = "tf.IfRegion"(%arg19) ({
          %15 = "tf.AddV2"(%7, %arg28) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
        }, {
          %15 = "tf.Sub"(%7, %arg28) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        "tf.AssignVariableOp"(%4, %6) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %12 = "tf.Sub"(%8, %11) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %13 = "tf.Sub"(%arg28, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %14 = "tf.Maximum"(%9, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %14 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %5 : tensor<12x2xi32>
    }
    %2 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    return %2, %1#0, %1#1, %1#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
