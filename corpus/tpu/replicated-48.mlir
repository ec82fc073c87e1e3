module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<i1>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<12x2xf32>, %arg15: tensor<i1>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %1 = "tf.ReadVariableOp"(%arg2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %2 = "tf.Maximum"(%0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.TPUPartitionedInput"(%3, %4, %5) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.IfRegion"(%arg7) ({
      %22 = "tf.AddV2"(%6, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%22) : (tensor<12x2xf32>) -> ()
    }, {
      %22 = "tf.Sub"(%6, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%22) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %8 = "tf.Maximum"(%0, %2) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %9 = "tf.TPUReplicatedInput"(%arg2, %arg8, %arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %10 = "tf.ReadVariableOp"(%9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %11 = "tf.TPUReplicatedInput"(%arg11) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %12 = "tf.ReadVariableOp"(%11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg12, %arg13) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%13, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %14:2 = "tf.TPUReplicatedOutput"(%1) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %15 = "tf.TPUReplicatedInput"(%0, %arg14) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %16:4 = "tf.TPUReplicatedOutput"(%7) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %17 = "tf.IfRegion"(%arg15) ({
      %22 = "tf.AddV2"(%10, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%22) : (tensor<12x2xf32>) -> ()
    }, {
      %22 = "tf.Sub"(%10, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%22) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %18 = "tf.Maximum"(%6, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %19 = "tf.Neg"(%18) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %20 = "tf.Sub"(%15, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %21:2 = "tf.TPUReplicatedOutput"(%20) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 2 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %0, %2, %8, %14#0, %14#1, %16#0, %16#1, %16#2, %16#3, %19, %21#0, %21#1 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<i1>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<12x2xf32>, %arg15: tensor<i1>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %1 = "tf.Maximum"(%0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.Maximum"(%0, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3:8 = tf_device.replicate([%arg3, %arg4, %arg5, %arg6] as %arg16: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg17: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg18: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg19: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg20: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg21: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg22: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg23: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg24: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg25: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg26: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg27: tensor<12x2xf32>, [%arg2, %arg8, %arg9, %arg10] as %arg28: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg3, %arg4, %arg5, %arg6] as %arg29: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg30: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6] as %arg31: tensor<12x2xf32>, %arg11 as %arg32: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 4 : i32} {
      %6 = "tf.TPUPartitionedInput"(%arg16, %arg17, %arg18) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %7:2 = "tf_device.cluster"() ({
        %8 = "tf.IfRegion"(%arg7) ({
          %13 = "tf.AddV2"(%6, %6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%6, %6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %9 = "tf.ReadVariableOp"(%arg28) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %10 = "tf.ReadVariableOp"(%arg32) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %11 = "tf.IfRegion"(%arg15) ({
          %13 = "tf.AddV2"(%9, %10) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%9, %10) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %12 = "tf.Maximum"(%6, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %8, %12 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %7#0, %7#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    %4 = "tf.Neg"(%3#4) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %5:4 = tf_device.replicate([%arg12, %arg13] as %arg16: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%0, %arg14] as %arg17: tensor<12x2xf32>) {n = 2 : i32} {
      %6:2 = "tf_device.cluster"() ({
        %7 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        "tf.AssignAddVariableOp"(%arg16, %7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %8 = "tf.Sub"(%arg17, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %7, %8 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %6#0, %6#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    return %0, %1, %2, %5#0, %5#1, %3#0, %3#1, %3#2, %3#3, %4, %5#2, %5#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
