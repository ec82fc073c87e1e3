module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<6x2xi32>, %arg9: tensor<6x2xi32>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg18: tensor<12x2xi32>, %arg19: tensor<12x2xi32>, %arg20: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 1 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 8 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 4 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg1, %arg3, %arg4, %arg1, %arg1, %arg5, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[0, 7], [1, 5], [2, 2], [3, 1], [4, 4], [5, 6], [6, 0], [7, 3]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %1 = "tf.CollectivePermute"(%0, %cst) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<8x2xi32>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%arg6, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %2 = "tf.Maximum"(%0, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg6, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %3 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg7) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %5 = "tf.TPUReplicatedInput"(%arg6) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %6 = "tf.ReadVariableOp"(%5) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %7:8 = "tf.TPUReplicatedOutput"(%2) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %8 = "tf.TPUReplicatedInput"(%arg8) {is_mirrored_variable = false, is_packed = false} : (tensor<6x2xi32>) -> tensor<6x2xi32>
    %9 = "tf.TPUReplicatedInput"(%arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<6x2xi32>) -> tensor<6x2xi32>
    %10 = "tf.TPUPartitionedInput"(%8, %9) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[2, 3, 0, 1]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %11 = "tf.CrossReplicaSum"(%6, %cst_0) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x4xi32>) -> tensor<12x2xi32>
    %12:8 = "tf.TPUReplicatedOutput"(%1) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %13 = "tf.TPUReplicatedInput"(%arg6) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %14 = "tf.ReadVariableOp"(%13) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %15 = "tf.Maximum"(%12#7, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %16 = "tf.Minimum"(%12#3, %7#3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst_1 = "tf.Const"() {value = dense<0> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
    %17 = "tf.CrossReplicaSum"(%10, %cst_1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x1xi32>) -> tensor<12x2xi32>
    %cst_2 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %18 = "tf.CollectivePermute"(%17, %cst_2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
    %19 = "tf.TPUReplicatedInput"(%arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %20 = "tf.ReadVariableOp"(%19) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %21 = "tf.Maximum"(%1, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %22 = "tf.Sub"(%10, %18) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %23:8 = "tf.TPUReplicatedOutput"(%1) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %24 = "tf.TPUReplicatedInput"(%23#7, %12#4, %16, %12#0) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %25 = "tf.TPUReplicatedInput"(%arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%25, %21) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %26 = "tf.TPUReplicatedInput"(%16, %23#7, %arg18, %arg19) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %27 = "tf.AddV2"(%4, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %28 = "tf.IfRegion"(%arg20) ({
      %36 = "tf.AddV2"(%14, %27) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%36) : (tensor<12x2xi32>) -> ()
    }, {
      %36 = "tf.Sub"(%14, %27) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%36) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %29 = "tf.Maximum"(%23#1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %30 = "tf.AddV2"(%18, %22) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %31 = "tf.TPUReplicatedOutput"(%30) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %32 = "tf.Minimum"(%1, %21) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %33:8 = "tf.TPUReplicatedOutput"(%32) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %34 = "tf.Maximum"(%14, %27) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %35 = "tf.Neg"(%34) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %3, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7, %12#0, %12#1, %12#2, %12#3, %12#4, %12#5, %12#6, %12#7, %15, %16, %23#0, %23#1, %23#2, %23#3, %23#4, %23#5, %23#6, %23#7, %29, %31, %33#0, %33#1, %33#2, %33#3, %33#4, %33#5, %33#6, %33#7, %35 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<6x2xi32>, %arg9: tensor<6x2xi32>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg18: tensor<12x2xi32>, %arg19: tensor<12x2xi32>, %arg20: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %cst = "tf.Const"() {value = dense<[[0, 7], [1, 5], [2, 2], [3, 1], [4, 4], [5, 6], [6, 0], [7, 3]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    "tf.AssignVariableOp"(%arg6, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    "tf.AssignAddVariableOp"(%arg6, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.TPUPartitionedInput"(%arg8, %arg9) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[2, 3, 0, 1]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %cst_1 = "tf.Const"() {value = dense<0> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
    %cst_2 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %2:24 = tf_device.replicate([%arg2, %arg1, %arg3, %arg4, %arg1, %arg1, %arg5, %arg1] as %arg21: tensor<12x2xi32>, [%arg2, %arg1, %arg3, %arg4, %arg1, %arg1, %arg5, %arg1] as %arg22: tensor<12x2xi32>, [%arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17] as %arg23: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 8 : i32} {
      %9:3 = "tf_device.cluster"() ({
        %10 = "tf.CollectivePermute"(%arg21, %cst) : (tensor<12x2xi32>, tensor<8x2xi32>) -> tensor<12x2xi32>
        %11 = "tf.Maximum"(%arg21, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %12 = "tf.Maximum"(%10, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        "tf.AssignVariableOp"(%arg23, %12) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %13 = "tf.Minimum"(%10, %12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %10, %11, %13 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %9#0, %9#1, %9#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
    }
    %3 = "tf.Maximum"(%2#7, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Minimum"(%2#3, %2#11) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.Maximum"(%2#1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6:4 = tf_device.replicate(%arg6 as %arg21: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6 as %arg22: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 4 : i32} {
      %9 = "tf_device.cluster"() ({
        %10 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %11 = "tf.ReadVariableOp"(%arg21) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %12 = "tf.CrossReplicaSum"(%11, %cst_0) : (tensor<12x2xi32>, tensor<1x4xi32>) -> tensor<12x2xi32>
        %13 = "tf.ReadVariableOp"(%arg22) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %14 = "tf.AddV2"(%10, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %15 = "tf.IfRegion"(%arg20) ({
          %17 = "tf.AddV2"(%13, %14) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%17) : (tensor<12x2xi32>) -> ()
        }, {
          %17 = "tf.Sub"(%13, %14) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%17) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %16 = "tf.Maximum"(%13, %14) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %16 : tensor<12x2xi32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %9 : tensor<12x2xi32>
    }
    %7 = "tf_device.cluster"() ({
      %9 = "tf.CrossReplicaSum"(%1, %cst_1) : (tensor<12x2xi32>, tensor<1x1xi32>) -> tensor<12x2xi32>
      %10 = "tf.CollectivePermute"(%9, %cst_2) : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
      %11 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %12 = "tf.Sub"(%1, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %13 = "tf.AddV2"(%10, %12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %13 : tensor<12x2xi32>
    }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
    %8 = "tf.Neg"(%6#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %2#8, %2#9, %2#10, %2#11, %2#12, %2#13, %2#14, %2#15, %2#0, %2#1, %2#2, %2#3, %2#4, %2#5, %2#6, %2#7, %3, %4, %2#0, %2#1, %2#2, %2#3, %2#4, %2#5, %2#6, %2#7, %5, %7, %2#16, %2#17, %2#18, %2#19, %2#20, %2#21, %2#22, %2#23, %8 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
