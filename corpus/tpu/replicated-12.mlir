module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<3x2xf32>, %arg15: tensor<3x2xf32>, %arg16: tensor<3x2xf32>, %arg17: tensor<3x2xf32>, %arg18: tensor<3x2xf32>, %arg19: tensor<3x2xf32>, %arg20: tensor<3x2xf32>, %arg21: tensor<3x2xf32>, %arg22: tensor<3x2xf32>, %arg23: tensor<3x2xf32>, %arg24: tensor<3x2xf32>, %arg25: tensor<3x2xf32>, %arg26: tensor<3x2xf32>, %arg27: tensor<3x2xf32>, %arg28: tensor<3x2xf32>, %arg29: tensor<3x2xf32>, %arg30: tensor<i1>, %arg31: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg32: tensor<i1>, %arg33: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg34: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4, %arg5) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %1 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %2 = "tf.TPUReplicatedInput"(%arg6, %arg7, %arg8, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %3 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg10, %arg11, %arg12, %arg13) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%4, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %cst = "tf.Const"() {value = dense<[[0, 3], [2, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    %5 = "tf.AllToAll"(%1, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<2x2xi32>) -> tensor<12x2xf32>
    %6 = "tf.TPUReplicatedInput"(%arg14, %arg18, %arg22, %arg26) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %7 = "tf.TPUReplicatedInput"(%arg15, %arg19, %arg23, %arg27) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %8 = "tf.TPUReplicatedInput"(%arg16, %arg20, %arg24, %arg28) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %9 = "tf.TPUReplicatedInput"(%arg17, %arg21, %arg25, %arg29) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %10 = "tf.TPUPartitionedInput"(%6, %7, %8, %9) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.ReadVariableOp"(%2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %12 = "tf.IfRegion"(%arg30) ({
      %25 = "tf.AddV2"(%11, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }, {
      %25 = "tf.Sub"(%11, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg31) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %14 = "tf.ReadVariableOp"(%13) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %15 = "tf.IfRegion"(%arg32) ({
      %25 = "tf.AddV2"(%11, %14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }, {
      %25 = "tf.Sub"(%11, %14) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 3], [1, 1], [2, 2], [3, 0]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
    %16 = "tf.CollectivePermute"(%15, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<4x2xi32>) -> tensor<12x2xf32>
    %17 = "tf.ReadVariableOp"(%arg33) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst_1 = "tf.Const"() {value = dense<[[0, 1], [1, 3], [2, 0], [3, 2]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
    %18 = "tf.CollectivePermute"(%5, %cst_1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<4x2xi32>) -> tensor<12x2xf32>
    %19 = "tf.Minimum"(%17, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %20 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %21 = "tf.TPUReplicatedInput"(%arg1, %arg34, %arg1, %20) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst_2 = "tf.Const"() {value = dense<[[2, 1], [0, 3]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    %22 = "tf.AllToAll"(%14, %cst_2) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<2x2xi32>) -> tensor<12x2xf32>
    %23 = "tf.Minimum"(%3, %21) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %24:4 = "tf.TPUReplicatedOutput"(%23) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    return %20, %24#0, %24#1, %24#2, %24#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<3x2xf32>, %arg15: tensor<3x2xf32>, %arg16: tensor<3x2xf32>, %arg17: tensor<3x2xf32>, %arg18: tensor<3x2xf32>, %arg19: tensor<3x2xf32>, %arg20: tensor<3x2xf32>, %arg21: tensor<3x2xf32>, %arg22: tensor<3x2xf32>, %arg23: tensor<3x2xf32>, %arg24: tensor<3x2xf32>, %arg25: tensor<3x2xf32>, %arg26: tensor<3x2xf32>, %arg27: tensor<3x2xf32>, %arg28: tensor<3x2xf32>, %arg29: tensor<3x2xf32>, %arg30: tensor<i1>, %arg31: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg32: tensor<i1>, %arg33: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg34: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() {value = dense<[[0, 3], [2, 1]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 3], [1, 1], [2, 2], [3, 0]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
    %cst_1 = "tf.Const"() {value = dense<[[0, 1], [1, 3], [2, 0], [3, 2]]> : tensor<4x2xi32>} : () -> tensor<4x2xi32>
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst_2 = "tf.Const"() {value = dense<[[2, 1], [0, 3]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    %1:4 = tf_device.replicate([%arg2, %arg3, %arg4, %arg5] as %arg35: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg2, %arg3, %arg4, %arg5] as %arg36: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg10, %arg11, %arg12, %arg13] as %arg37: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg6, %arg7, %arg8, %arg9] as %arg38: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg1, %arg34, %arg1, %0] as %arg39: tensor<12x2xf32>, %arg31 as %arg40: tensor<!tf_type.resource<tensor<12x2xf32>>>) {_mirrored_variable_indices = [2], n = 4 : i32} {
      %2 = "tf_device.cluster"() ({
        %3 = "tf.ReadVariableOp"(%arg35) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %4 = "tf.ReadVariableOp"(%arg35) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        "tf.AssignAddVariableOp"(%arg37, %4) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %5 = "tf.AllToAll"(%3, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<2x2xi32>) -> tensor<12x2xf32>
        %6 = "tf.ReadVariableOp"(%arg38) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %7 = "tf.IfRegion"(%arg30) ({
          %16 = "tf.AddV2"(%6, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
        }, {
          %16 = "tf.Sub"(%6, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %8 = "tf.ReadVariableOp"(%arg40) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %9 = "tf.IfRegion"(%arg32) ({
          %16 = "tf.AddV2"(%6, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
        }, {
          %16 = "tf.Sub"(%6, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %10 = "tf.CollectivePermute"(%9, %cst_0) : (tensor<12x2xf32>, tensor<4x2xi32>) -> tensor<12x2xf32>
        %11 = "tf.ReadVariableOp"(%arg33) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %12 = "tf.CollectivePermute"(%5, %cst_1) : (tensor<12x2xf32>, tensor<4x2xi32>) -> tensor<12x2xf32>
        %13 = "tf.Minimum"(%11, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %14 = "tf.AllToAll"(%8, %cst_2) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<2x2xi32>) -> tensor<12x2xf32>
        %15 = "tf.Minimum"(%4, %arg39) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %15 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xf32>
      tf_device.return %2 : tensor<12x2xf32>
    }
    return %0, %1#0, %1#1, %1#2, %1#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
