module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<12x2xf32>, %arg4: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %1 = "tf.CrossReplicaSum"(%0, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
    %2 = "tf.IfRegion"(%arg2) ({
      %24 = "tf.AddV2"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%24) : (tensor<12x2xf32>) -> ()
    }, {
      %24 = "tf.Sub"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%24) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %3 = "tf.TPUReplicatedInput"(%arg1, %arg3, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.Minimum"(%3, %3) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUReplicatedInput"(%arg4, %arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource<tensor<4x2xf32>>>
    %6 = "tf.TPUReplicatedInput"(%arg5, %arg8) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource<tensor<4x2xf32>>>
    %7 = "tf.TPUReplicatedInput"(%arg6, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource<tensor<4x2xf32>>>
    %8 = "tf.TPUPartitionedInput"(%5, %6, %7) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %9 = "tf.ReadVariableOp"(%8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %10 = "tf.TPUReplicatedInput"(%arg1, %arg10, %arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.TPUReplicatedInput"(%arg12) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %12 = "tf.ReadVariableOp"(%11) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %13 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignAddVariableOp"(%arg12, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    "tf.AssignVariableOp"(%8, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %14 = "tf.Sub"(%10, %10) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15 = "tf.ReadVariableOp"(%arg13) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %16 = "tf.TPUReplicatedInput"(%arg13) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %17 = "tf.ReadVariableOp"(%16) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %18 = "tf.ReadVariableOp"(%arg14) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %19 = "tf.Minimum"(%18, %12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %20 = "tf.Maximum"(%2, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %21:2 = "tf.TPUReplicatedOutput"(%20) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %22 = "tf.Sub"(%14, %18) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %23:3 = "tf.TPUReplicatedOutput"(%22) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 2 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 3 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %13, %21#0, %21#1, %23#0, %23#1, %23#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<12x2xf32>, %arg4: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<4x2xf32>>>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignAddVariableOp"(%arg12, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %1:2 = tf_device.replicate([%arg1, %arg1] as %arg15: tensor<12x2xf32>, [%arg4, %arg7] as %arg16: tensor<!tf_type.resource<tensor<4x2xf32>>>, [%arg5, %arg8] as %arg17: tensor<!tf_type.resource<tensor<4x2xf32>>>, [%arg6, %arg9] as %arg18: tensor<!tf_type.resource<tensor<4x2xf32>>>, [%arg4, %arg7] as %arg19: tensor<!tf_type.resource<tensor<4x2xf32>>>, [%arg5, %arg8] as %arg20: tensor<!tf_type.resource<tensor<4x2xf32>>>, [%arg6, %arg9] as %arg21: tensor<!tf_type.resource<tensor<4x2xf32>>>) {n = 2 : i32} {
      %3 = "tf.TPUPartitionedInput"(%arg16, %arg17, %arg18) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>, tensor<!tf_type.resource<tensor<4x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
      %4 = "tf_device.cluster"() ({
        %5 = "tf.CrossReplicaSum"(%arg15, %cst) : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
        %6 = "tf.IfRegion"(%arg2) ({
          %9 = "tf.AddV2"(%5, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%9) : (tensor<12x2xf32>) -> ()
        }, {
          %9 = "tf.Sub"(%5, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%9) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %7 = "tf.ReadVariableOp"(%3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        "tf.AssignVariableOp"(%3, %7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %8 = "tf.Maximum"(%6, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %8 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xf32>
      tf_device.return %4 : tensor<12x2xf32>
    }
    %2:3 = tf_device.replicate([%arg1, %arg3, %arg1] as %arg15: tensor<12x2xf32>, [%arg1, %arg3, %arg1] as %arg16: tensor<12x2xf32>, [%arg1, %arg10, %arg11] as %arg17: tensor<12x2xf32>, [%arg1, %arg10, %arg11] as %arg18: tensor<12x2xf32>, %arg12 as %arg19: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13 as %arg20: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 3 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.Minimum"(%arg15, %arg15) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %5 = "tf.ReadVariableOp"(%arg19) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %6 = "tf.Sub"(%arg17, %arg17) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %7 = "tf.ReadVariableOp"(%arg13) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %8 = "tf.ReadVariableOp"(%arg20) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %9 = "tf.ReadVariableOp"(%arg14) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %10 = "tf.Minimum"(%9, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.Sub"(%6, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %11 : tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xf32>
      tf_device.return %3 : tensor<12x2xf32>
    }
    return %0, %1#0, %1#1, %2#0, %2#1, %2#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
