module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<4x2xi32>, %arg13: tensor<4x2xi32>, %arg14: tensor<4x2xi32>, %arg15: tensor<4x2xi32>, %arg16: tensor<4x2xi32>, %arg17: tensor<4x2xi32>, %arg18: tensor<4x2xi32>, %arg19: tensor<4x2xi32>, %arg20: tensor<4x2xi32>, %arg21: tensor<4x2xi32>, %arg22: tensor<4x2xi32>, %arg23: tensor<4x2xi32>, %arg24: tensor<4x2xi32>, %arg25: tensor<4x2xi32>, %arg26: tensor<4x2xi32>, %arg27: tensor<4x2xi32>, %arg28: tensor<4x2xi32>, %arg29: tensor<4x2xi32>, %arg30: tensor<i1>, %arg31: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg32: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg33: tensor<12x2xi32>, %arg34: tensor<4x2xi32>, %arg35: tensor<4x2xi32>, %arg36: tensor<4x2xi32>, %arg37: tensor<4x2xi32>, %arg38: tensor<4x2xi32>, %arg39: tensor<4x2xi32>, %arg40: tensor<4x2xi32>, %arg41: tensor<4x2xi32>, %arg42: tensor<4x2xi32>, %arg43: tensor<4x2xi32>, %arg44: tensor<4x2xi32>, %arg45: tensor<4x2xi32>, %arg46: tensor<4x2xi32>, %arg47: tensor<4x2xi32>, %arg48: tensor<4x2xi32>, %arg49: tensor<4x2xi32>, %arg50: tensor<4x2xi32>, %arg51: tensor<4x2xi32>, %arg52: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.TPUReplicatedInput"(%arg3, %arg1, %arg4, %arg5, %arg1, %0) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Minimum"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%arg2) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %4 = "tf.ReadVariableOp"(%3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %5 = "tf.TPUReplicatedInput"(%arg6, %arg7, %arg8, %arg9, %arg10, %arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %6 = "tf.ReadVariableOp"(%5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %7 = "tf.Identity"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %8 = "tf.ReadVariableOp"(%7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %9 = "tf.TPUReplicatedInput"(%arg12, %arg15, %arg18, %arg21, %arg24, %arg27) {is_mirrored_variable = false, is_packed = false} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<4x2xi32>
    %10 = "tf.TPUReplicatedInput"(%arg13, %arg16, %arg19, %arg22, %arg25, %arg28) {is_mirrored_variable = false, is_packed = false} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<4x2xi32>
    %11 = "tf.TPUReplicatedInput"(%arg14, %arg17, %arg20, %arg23, %arg26, %arg29) {is_mirrored_variable = false, is_packed = false} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<4x2xi32>
    %12 = "tf.TPUPartitionedInput"(%9, %10, %11) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %13 = "tf.AddV2"(%arg1, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.Sub"(%12, %1) {_replication_info = "cluster1"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15 = "tf.Maximum"(%6, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %16 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[2, 4], [5, 3], [0, 1]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
    %17 = "tf.CrossReplicaSum"(%2, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<3x2xi32>) -> tensor<12x2xi32>
    %18 = "tf.Maximum"(%4, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %19:6 = "tf.TPUReplicatedOutput"(%15) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %20 = "tf.Sub"(%arg1, %19#2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %21 = "tf.IfRegion"(%arg30) ({
      %41 = "tf.AddV2"(%2, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%41) : (tensor<12x2xi32>) -> ()
    }, {
      %41 = "tf.Sub"(%2, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%41) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %22 = "tf.ReadVariableOp"(%arg31) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %23 = "tf.ReadVariableOp"(%arg32) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 2], [1, 4], [2, 5], [3, 3], [4, 0], [5, 1]]> : tensor<6x2xi32>} : () -> tensor<6x2xi32>
    %24 = "tf.CollectivePermute"(%22, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %25 = "tf.Sub"(%2, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst_1 = "tf.Const"() {value = dense<[[5, 0, 4, 3, 1, 2]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %26 = "tf.CrossReplicaSum"(%25, %cst_1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x6xi32>) -> tensor<12x2xi32>
    %27 = "tf.Identity"(%arg32) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignAddVariableOp"(%27, %19#4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %28:6 = "tf.TPUReplicatedOutput"(%18) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %29 = "tf.TPUPartitionedInput"(%arg34, %arg35, %arg36) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %30 = "tf.TPUPartitionedInput"(%arg37, %arg38, %arg39) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %31 = "tf.TPUPartitionedInput"(%arg40, %arg41, %arg42) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %32 = "tf.TPUPartitionedInput"(%arg43, %arg44, %arg45) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %33 = "tf.TPUPartitionedInput"(%arg46, %arg47, %arg48) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %34 = "tf.TPUPartitionedInput"(%arg49, %arg50, %arg51) {partition_dim = 0 : i64} : (tensor<4x2xi32>, tensor<4x2xi32>, tensor<4x2xi32>) -> tensor<12x2xi32>
    %35 = "tf.TPUReplicatedInput"(%29, %30, %31, %32, %33, %34) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %36 = "tf.IfRegion"(%arg52) ({
      %41 = "tf.AddV2"(%15, %35) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%41) : (tensor<12x2xi32>) -> ()
    }, {
      %41 = "tf.Sub"(%15, %35) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%41) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %37:6 = "tf.TPUReplicatedOutput"(%2) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %38 = "tf.Maximum"(%6, %23) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %39 = "tf.Maximum"(%12, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %40:6 = "tf.TPUReplicatedOutput"(%39) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %0, %8, %13, %16, %19#0, %19#1, %19#2, %19#3, %19#4, %19#5, %20, %28#0, %28#1, %28#2, %28#3, %28#4, %28#5, %37#0, %37#1, %37#2, %37#3, %37#4, %37#5, %40#0, %40#1, %40#2, %40#3, %40#4, %40#5 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
// refused: -:17:11: error: 'tf.Sub' op has '_replication_info' attribute but not '_xla_compile_device_type' attribute which is unsupported
