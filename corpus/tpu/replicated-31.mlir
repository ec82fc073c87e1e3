module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<i1>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<i1>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg16: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 5 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUPartitionedInput"(%arg2, %arg2, %arg2) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.TPUPartitionedInput"(%arg3, %arg3, %arg3) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.TPUPartitionedInput"(%arg4, %arg4, %arg4) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.TPUPartitionedInput"(%arg5, %arg5, %arg5) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUPartitionedInput"(%arg6, %arg6, %arg6) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUReplicatedInput"(%0, %1, %2, %3, %4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.AddV2"(%5, %5) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.TPUReplicatedInput"(%arg1, %arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %8 = "tf.IfRegion"(%arg8) ({
      %35 = "tf.AddV2"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%35) : (tensor<12x2xf32>) -> ()
    }, {
      %35 = "tf.Sub"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%35) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %9 = "tf.TPUReplicatedInput"(%arg1, %arg9, %arg10, %arg1, %arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.TPUReplicatedInput"(%arg12) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %12 = "tf.ReadVariableOp"(%11) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %13:2 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %cst = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %14 = "tf.CrossReplicaSum"(%7, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
    %15 = "tf.Minimum"(%arg1, %10) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %16:5 = "tf.TPUReplicatedOutput"(%6) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %17 = "tf.IfRegion"(%arg13) ({
      %35 = "tf.AddV2"(%5, %12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%35) : (tensor<12x2xf32>) -> ()
    }, {
      %35 = "tf.Sub"(%5, %12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%35) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %18 = "tf.ReadVariableOp"(%arg12) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %19 = "tf.TPUReplicatedInput"(%arg12, %arg14) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %20 = "tf.ReadVariableOp"(%19) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %21 = "tf.TPUReplicatedInput"(%arg15) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %22 = "tf.ReadVariableOp"(%21) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %23 = "tf.Minimum"(%17, %17) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %24 = "tf.Minimum"(%17, %12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %25 = "tf.Sub"(%7, %20) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %26 = "tf.TPUReplicatedInput"(%arg1, %arg16) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %27 = "tf.Sub"(%17, %12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %28 = "tf.Maximum"(%24, %24) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %29 = "tf.Sub"(%20, %20) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %30:2 = "tf.TPUReplicatedOutput"(%20) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %31 = "tf.AddV2"(%20, %20) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %32:2 = "tf.TPUReplicatedOutput"(%31) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %33 = "tf.AddV2"(%27, %12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %34:5 = "tf.TPUReplicatedOutput"(%33) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    return %10, %13#0, %13#1, %15, %16#0, %16#1, %16#2, %16#3, %16#4, %18, %30#0, %30#1, %32#0, %32#1, %34#0, %34#1, %34#2, %34#3, %34#4 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<i1>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<i1>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg16: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %1 = "tf.Minimum"(%arg1, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.ReadVariableOp"(%arg12) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %3:6 = tf_device.replicate([%arg1, %arg7] as %arg17: tensor<12x2xf32>, [%arg1, %arg7] as %arg18: tensor<12x2xf32>, [%arg1, %arg7] as %arg19: tensor<12x2xf32>, [%arg1, %arg7] as %arg20: tensor<12x2xf32>, [%arg1, %arg7] as %arg21: tensor<12x2xf32>, [%arg12, %arg14] as %arg22: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg1, %arg7] as %arg23: tensor<12x2xf32>) {n = 2 : i32} {
      %5:3 = "tf_device.cluster"() ({
        %6 = "tf.IfRegion"(%arg8) ({
          %12 = "tf.AddV2"(%arg17, %arg17) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%12) : (tensor<12x2xf32>) -> ()
        }, {
          %12 = "tf.Sub"(%arg17, %arg17) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%12) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %7 = "tf.CrossReplicaSum"(%arg17, %cst) : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
        %8 = "tf.ReadVariableOp"(%arg22) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %9 = "tf.Sub"(%arg17, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %10 = "tf.Sub"(%8, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.AddV2"(%8, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %6, %8, %11 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %5#0, %5#1, %5#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
    }
    %4:10 = tf_device.replicate([%arg2, %arg3, %arg4, %arg5, %arg6] as %arg17: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg18: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg19: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg20: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg21: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg22: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg23: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg24: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg25: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg26: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg27: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6] as %arg28: tensor<12x2xf32>, %arg12 as %arg29: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15 as %arg30: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 5 : i32} {
      %5 = "tf.TPUPartitionedInput"(%arg17, %arg18, %arg19) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %6:2 = "tf_device.cluster"() ({
        %7 = "tf.AddV2"(%5, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %8 = "tf.ReadVariableOp"(%arg29) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %9 = "tf.IfRegion"(%arg13) ({
          %16 = "tf.AddV2"(%5, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
        }, {
          %16 = "tf.Sub"(%5, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %10 = "tf.ReadVariableOp"(%arg30) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %11 = "tf.Minimum"(%9, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %12 = "tf.Minimum"(%9, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %13 = "tf.Sub"(%9, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %14 = "tf.Maximum"(%12, %12) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %15 = "tf.AddV2"(%13, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %7, %15 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %6#0, %6#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    return %0, %3#0, %3#1, %1, %4#0, %4#1, %4#2, %4#3, %4#4, %2, %3#2, %3#3, %3#4, %3#5, %4#5, %4#6, %4#7, %4#8, %4#9 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
