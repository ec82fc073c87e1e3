module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<6x2xi32>, %arg3: tensor<6x2xi32>, %arg4: tensor<6x2xi32>, %arg5: tensor<6x2xi32>, %arg6: tensor<6x2xi32>, %arg7: tensor<6x2xi32>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<12x2xi32>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<i1>, %arg18: tensor<12x2xi32>, %arg19: tensor<12x2xi32>, %arg20: tensor<12x2xi32>, %arg21: tensor<i1>, %arg22: tensor<12x2xi32>, %arg23: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 3 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUPartitionedInput"(%arg2, %arg3) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.TPUPartitionedInput"(%arg4, %arg5) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.TPUPartitionedInput"(%arg6, %arg7) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%0, %1, %2) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %5 = "tf.TPUReplicatedInput"(%arg9, %arg10, %arg11) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignAddVariableOp"(%5, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %6 = "tf.TPUReplicatedInput"(%arg13) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %7 = "tf.ReadVariableOp"(%6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %8 = "tf.TPUReplicatedInput"(%arg14, %arg15, %arg16) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%5, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %9 = "tf.IfRegion"(%arg17) ({
      %37 = "tf.AddV2"(%7, %arg12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%37) : (tensor<12x2xi32>) -> ()
    }, {
      %37 = "tf.Sub"(%7, %arg12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%37) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %10 = "tf.Identity"(%arg16) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %11 = "tf.ReadVariableOp"(%10) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %12 = "tf.Maximum"(%11, %11) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %13 = "tf.AddV2"(%11, %11) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.AddV2"(%9, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15 = "tf.TPUPartitionedInput"(%arg18, %arg18) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %16 = "tf.TPUPartitionedInput"(%arg19, %arg19) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %17 = "tf.TPUPartitionedInput"(%arg20, %arg20) {partition_dim = -1 : i64} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %18 = "tf.TPUReplicatedInput"(%15, %16, %17) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %19 = "tf.IfRegion"(%arg21) ({
      %37 = "tf.AddV2"(%14, %14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%37) : (tensor<12x2xi32>) -> ()
    }, {
      %37 = "tf.Sub"(%14, %14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%37) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %20 = "tf.Minimum"(%9, %19) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %21 = "tf.Minimum"(%arg12, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %22 = "tf.Sub"(%20, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %23:3 = "tf.TPUReplicatedOutput"(%22) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %24 = "tf.Neg"(%4) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %25 = "tf.ReadVariableOp"(%arg15) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[1, 0, 2]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %26 = "tf.AllToAll"(%9, %cst) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg9, %23#1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %27 = "tf.TPUReplicatedInput"(%arg22) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %28:3 = "tf.TPUReplicatedOutput"(%4) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %29 = "tf.Sub"(%12, %28#1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[2, 1, 0]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %30 = "tf.CrossReplicaSum"(%14, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
    %31 = "tf.ReadVariableOp"(%arg23) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %32 = "tf.ReadVariableOp"(%arg23) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst_1 = "tf.Const"() {value = dense<[[2, 0, 1]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %33 = "tf.AllToAll"(%30, %cst_1) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
    %cst_2 = "tf.Const"() {value = dense<[[1, 0, 2]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %34 = "tf.AllToAll"(%31, %cst_2) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
    %35 = "tf.Minimum"(%14, %arg12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %36 = "tf.Neg"(%35) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %11, %12, %13, %23#0, %23#1, %23#2, %24, %25, %28#0, %28#1, %28#2, %29, %32, %36 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<6x2xi32>, %arg3: tensor<6x2xi32>, %arg4: tensor<6x2xi32>, %arg5: tensor<6x2xi32>, %arg6: tensor<6x2xi32>, %arg7: tensor<6x2xi32>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<12x2xi32>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg17: tensor<i1>, %arg18: tensor<12x2xi32>, %arg19: tensor<12x2xi32>, %arg20: tensor<12x2xi32>, %arg21: tensor<i1>, %arg22: tensor<12x2xi32>, %arg23: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Identity"(%arg16) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %1 = "tf.ReadVariableOp"(%0) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.Maximum"(%1, %1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.AddV2"(%1, %1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg15) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[1, 0, 2]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %cst_0 = "tf.Const"() {value = dense<[[2, 1, 0]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %5 = "tf.ReadVariableOp"(%arg23) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst_1 = "tf.Const"() {value = dense<[[2, 0, 1]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %cst_2 = "tf.Const"() {value = dense<[[1, 0, 2]]> : tensor<1x3xi32>} : () -> tensor<1x3xi32>
    %6:9 = tf_device.replicate([%arg9, %arg10, %arg11] as %arg24: tensor<!tf_type.resource<tensor<12x2xi32>>>, [%arg2, %arg4, %arg6] as %arg25: tensor<6x2xi32>, [%arg3, %arg5, %arg7] as %arg26: tensor<6x2xi32>, [%arg9, %arg10, %arg11] as %arg27: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg13 as %arg28: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [0, 3], n = 3 : i32} {
      %10 = "tf.TPUPartitionedInput"(%arg25, %arg26) {partition_dim = 0 : i64} : (tensor<6x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
      %11:3 = "tf_device.cluster"() ({
        %12 = "tf.ReadVariableOp"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        "tf.AssignAddVariableOp"(%arg24, %10) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %13 = "tf.ReadVariableOp"(%arg28) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        "tf.AssignVariableOp"(%arg24, %12) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %14 = "tf.IfRegion"(%arg17) ({
          %26 = "tf.AddV2"(%13, %arg12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%26) : (tensor<12x2xi32>) -> ()
        }, {
          %26 = "tf.Sub"(%13, %arg12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%26) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %15 = "tf.AddV2"(%14, %13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %16 = "tf.IfRegion"(%arg21) ({
          %26 = "tf.AddV2"(%15, %15) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%26) : (tensor<12x2xi32>) -> ()
        }, {
          %26 = "tf.Sub"(%15, %15) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%26) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %17 = "tf.Minimum"(%14, %16) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %18 = "tf.Minimum"(%arg12, %12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %19 = "tf.Sub"(%17, %12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %20 = "tf.AllToAll"(%14, %cst) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
        %21 = "tf.CrossReplicaSum"(%15, %cst_0) : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
        %22 = "tf.ReadVariableOp"(%arg23) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %23 = "tf.AllToAll"(%21, %cst_1) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
        %24 = "tf.AllToAll"(%22, %cst_2) {concat_dimension = 0 : i64, split_count = 3 : i64, split_dimension = 0 : i64} : (tensor<12x2xi32>, tensor<1x3xi32>) -> tensor<12x2xi32>
        %25 = "tf.Minimum"(%15, %arg12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %12, %19, %25 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %11#0, %11#1, %11#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
    }
    %7 = "tf.Neg"(%6#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg9, %6#4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %8 = "tf.Sub"(%2, %6#1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Neg"(%6#6) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %1, %2, %3, %6#3, %6#4, %6#5, %7, %4, %6#0, %6#1, %6#2, %8, %5, %9 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
