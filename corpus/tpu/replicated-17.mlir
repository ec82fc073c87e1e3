module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<6x2xi32>, %arg3: tensor<6x2xi32>, %arg4: tensor<6x2xi32>, %arg5: tensor<6x2xi32>, %arg6: tensor<6x2xi32>, %arg7: tensor<6x2xi32>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<i1>, %arg11: tensor<12x2xi32>, %arg12: tensor<12x2xi32>, %arg13: tensor<i1>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg18: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg19: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg20: tensor<i1>, %arg21: tensor<12x2xi32>, %arg22: tensor<12x2xi32>, %arg23: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 5 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 7 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 3 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUPartitionedInput"(%arg2, %arg3) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.TPUPartitionedInput"(%arg4, %arg5) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.TPUPartitionedInput"(%arg6, %arg7) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%0, %1, %2) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Sub"(%3, %3) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.ReadVariableOp"(%arg8) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %6 = "tf.TPUReplicatedInput"(%arg8) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %7 = "tf.ReadVariableOp"(%6) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[0, 2, 1]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %8 = "tf.AllToAll"(%5, %cst) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
    %9 = "tf.ReadVariableOp"(%arg9) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %10 = "tf.IfRegion"(%arg10) ({
      %31 = "tf.AddV2"(%9, %9) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%31) : (tensor<12x2xi32>) -> ()
    }, {
      %31 = "tf.Sub"(%9, %9) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%31) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %11 = "tf.TPUReplicatedInput"(%arg1, %arg1, %arg11, %arg1, %arg12) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12 = "tf.IfRegion"(%arg13) ({
      %31 = "tf.AddV2"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%31) : (tensor<12x2xi32>) -> ()
    }, {
      %31 = "tf.Sub"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%31) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %13:5 = "tf.TPUReplicatedOutput"(%12) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %14 = "tf.TPUReplicatedInput"(%arg9) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %15 = "tf.ReadVariableOp"(%14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %16 = "tf.AddV2"(%12, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %17 = "tf.TPUReplicatedInput"(%arg14, %arg15, %arg16, %arg8, %arg17, %arg18, %arg19) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %18 = "tf.ReadVariableOp"(%17) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %19 = "tf.IfRegion"(%arg20) ({
      %31 = "tf.AddV2"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%31) : (tensor<12x2xi32>) -> ()
    }, {
      %31 = "tf.Sub"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%31) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %20:5 = "tf.TPUReplicatedOutput"(%16) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %21 = "tf.Maximum"(%5, %7) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %22 = "tf.TPUReplicatedInput"(%arg21, %arg22, %arg23) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %23 = "tf.TPUReplicatedInput"(%arg21, %arg22, %arg23) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %24 = "tf.TPUPartitionedInput"(%22, %23) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %25 = "tf.Maximum"(%16, %16) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %26:5 = "tf.TPUReplicatedOutput"(%25) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %27 = "tf.Sub"(%18, %10) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %28:7 = "tf.TPUReplicatedOutput"(%27) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %29 = "tf.Minimum"(%4, %24) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %30:3 = "tf.TPUReplicatedOutput"(%29) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    return %13#0, %13#1, %13#2, %13#3, %13#4, %20#0, %20#1, %20#2, %20#3, %20#4, %26#0, %26#1, %26#2, %26#3, %26#4, %28#0, %28#1, %28#2, %28#3, %28#4, %28#5, %28#6, %30#0, %30#1, %30#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<6x2xi32>, %arg3: tensor<6x2xi32>, %arg4: tensor<6x2xi32>, %arg5: tensor<6x2xi32>, %arg6: tensor<6x2xi32>, %arg7: tensor<6x2xi32>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<i1>, %arg11: tensor<12x2xi32>, %arg12: tensor<12x2xi32>, %arg13: tensor<i1>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg18: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg19: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg20: tensor<i1>, %arg21: tensor<12x2xi32>, %arg22: tensor<12x2xi32>, %arg23: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %cst = "tf.Const"() {value = dense<[[0, 2, 1]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %0:15 = tf_device.replicate([%arg1, %arg1, %arg11, %arg1, %arg12] as %arg24: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg25: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg26: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg27: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg28: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg29: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg30: tensor<12x2xi32>, [%arg1, %arg1, %arg11, %arg1, %arg12] as %arg31: tensor<12x2xi32>, %arg9 as %arg32: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 5 : i32} {
      %3:3 = "tf_device.cluster"() ({
        %4 = "tf.IfRegion"(%arg13) ({
          %9 = "tf.AddV2"(%arg24, %arg24) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%9) : (tensor<12x2xi32>) -> ()
        }, {
          %9 = "tf.Sub"(%arg24, %arg24) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%9) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %5 = "tf.ReadVariableOp"(%arg32) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %6 = "tf.AddV2"(%4, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %7 = "tf.IfRegion"(%arg20) ({
          %9 = "tf.AddV2"(%arg24, %arg24) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%9) : (tensor<12x2xi32>) -> ()
        }, {
          %9 = "tf.Sub"(%arg24, %arg24) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%9) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %8 = "tf.Maximum"(%6, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %4, %6, %8 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %3#0, %3#1, %3#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
    }
    %1:7 = tf_device.replicate([%arg14, %arg15, %arg16, %arg8, %arg17, %arg18, %arg19] as %arg24: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [0], n = 7 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.ReadVariableOp"(%arg9) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %5 = "tf.IfRegion"(%arg10) ({
          %8 = "tf.AddV2"(%4, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%8) : (tensor<12x2xi32>) -> ()
        }, {
          %8 = "tf.Sub"(%4, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%8) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %6 = "tf.ReadVariableOp"(%arg24) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %7 = "tf.Sub"(%6, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %7 : tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    %2:3 = tf_device.replicate([%arg2, %arg4, %arg6] as %arg24: tensor<6x2xi32>, [%arg3, %arg5, %arg7] as %arg25: tensor<6x2xi32>, [%arg2, %arg4, %arg6] as %arg26: tensor<6x2xi32>, [%arg3, %arg5, %arg7] as %arg27: tensor<6x2xi32>, [%arg21, %arg22, %arg23] as %arg28: tensor<12x2xi32>, [%arg21, %arg22, %arg23] as %arg29: tensor<12x2xi32>, %arg8 as %arg30: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 3 : i32} {
      %3 = "tf.TPUPartitionedInput"(%arg24, %arg25) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
      %4 = "tf.TPUPartitionedInput"(%arg28, %arg29) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %5 = "tf_device.cluster"() ({
        %6 = "tf.Sub"(%3, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %7 = "tf.ReadVariableOp"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %8 = "tf.ReadVariableOp"(%arg30) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %9 = "tf.AllToAll"(%7, %cst) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
        %10 = "tf.Maximum"(%7, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %11 = "tf.Minimum"(%6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %11 : tensor<12x2xi32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %5 : tensor<12x2xi32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %0#12, %0#13, %0#14, %1#0, %1#1, %1#2, %1#3, %1#4, %1#5, %1#6, %2#0, %2#1, %2#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
