module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<i1>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<i1>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<12x2xf32>, %arg14: tensor<3x2xf32>, %arg15: tensor<3x2xf32>, %arg16: tensor<3x2xf32>, %arg17: tensor<3x2xf32>, %arg18: tensor<3x2xf32>, %arg19: tensor<3x2xf32>, %arg20: tensor<3x2xf32>, %arg21: tensor<3x2xf32>, %arg22: tensor<3x2xf32>, %arg23: tensor<3x2xf32>, %arg24: tensor<3x2xf32>, %arg25: tensor<3x2xf32>, %arg26: tensor<3x2xf32>, %arg27: tensor<3x2xf32>, %arg28: tensor<3x2xf32>, %arg29: tensor<3x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg2, %arg1, %arg3, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.Maximum"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %3 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.IfRegion"(%arg5) ({
      %43 = "tf.AddV2"(%3, %3) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }, {
      %43 = "tf.Sub"(%3, %3) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %5 = "tf.Minimum"(%2, %2) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[2, 3, 1, 0]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %6 = "tf.AllToAll"(%arg1, %cst) {concat_dimension = 0 : i64, split_count = 4 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x4xi32>) -> tensor<12x2xf32>
    %7 = "tf.TPUReplicatedInput"(%arg6, %arg4, %arg7, %arg8, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %8 = "tf.ReadVariableOp"(%7) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %9:5 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %10 = "tf.TPUReplicatedInput"(%arg7) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %11 = "tf.ReadVariableOp"(%10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %12 = "tf.IfRegion"(%arg10) ({
      %43 = "tf.AddV2"(%4, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }, {
      %43 = "tf.Sub"(%4, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg9, %arg7, %arg11, %arg4, %arg8, %arg12) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%13, %3) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    "tf.AssignVariableOp"(%arg8, %9#2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %14 = "tf.AddV2"(%9#2, %2) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15 = "tf.Sub"(%0, %8) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %16 = "tf.TPUReplicatedInput"(%9#3, %9#0, %14, %9#1, %arg1, %arg13) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17 = "tf.Sub"(%2, %9#0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %18 = "tf.Minimum"(%6, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %19 = "tf.AddV2"(%9#2, %9#1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %20 = "tf.AddV2"(%4, %12) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %21:4 = "tf.TPUReplicatedOutput"(%18) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %22 = "tf.Maximum"(%17, %19) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %23 = "tf.Minimum"(%4, %12) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %24 = "tf.TPUReplicatedInput"(%arg14, %arg18, %arg22, %arg26) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %25 = "tf.TPUReplicatedInput"(%arg15, %arg19, %arg23, %arg27) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %26 = "tf.TPUReplicatedInput"(%arg16, %arg20, %arg24, %arg28) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %27 = "tf.TPUReplicatedInput"(%arg17, %arg21, %arg25, %arg29) {is_mirrored_variable = false, is_packed = false} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
    %28 = "tf.TPUPartitionedInput"(%24, %25, %26, %27) {partition_dim = 0 : i64} : (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[1, 2, 0, 3]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %29 = "tf.AllToAll"(%6, %cst_0) {concat_dimension = 0 : i64, split_count = 4 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x4xi32>) -> tensor<12x2xf32>
    %30 = "tf.Sub"(%0, %15) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %31 = "tf.Sub"(%16, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %32 = "tf.Sub"(%20, %23) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %33 = "tf.AddV2"(%12, %3) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %34 = "tf.Maximum"(%9#1, %9#1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %35 = "tf.Identity"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%35, %34) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %36 = "tf.Neg"(%18) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %37 = "tf.Minimum"(%11, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %38:4 = "tf.TPUReplicatedOutput"(%37) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %39 = "tf.Maximum"(%30, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %40:5 = "tf.TPUReplicatedOutput"(%39) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %41 = "tf.Maximum"(%23, %31) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %42:6 = "tf.TPUReplicatedOutput"(%41) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 5 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %2, %5, %9#0, %9#1, %9#2, %9#3, %9#4, %14, %17, %19, %21#0, %21#1, %21#2, %21#3, %22, %34, %36, %38#0, %38#1, %38#2, %38#3, %40#0, %40#1, %40#2, %40#3, %40#4, %42#0, %42#1, %42#2, %42#3, %42#4, %42#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<i1>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<i1>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<12x2xf32>, %arg14: tensor<3x2xf32>, %arg15: tensor<3x2xf32>, %arg16: tensor<3x2xf32>, %arg17: tensor<3x2xf32>, %arg18: tensor<3x2xf32>, %arg19: tensor<3x2xf32>, %arg20: tensor<3x2xf32>, %arg21: tensor<3x2xf32>, %arg22: tensor<3x2xf32>, %arg23: tensor<3x2xf32>, %arg24: tensor<3x2xf32>, %arg25: tensor<3x2xf32>, %arg26: tensor<3x2xf32>, %arg27: tensor<3x2xf32>, %arg28: tensor<3x2xf32>, %arg29: tensor<3x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %1 = "tf.Minimum"(%0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[2, 3, 1, 0]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %cst_0 = "tf.Const"() {value = dense<[[1, 2, 0, 3]]> : tensor<1x4xi32>} : () -> tensor<1x4xi32>
    %2 = "tf.Identity"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %3:8 = tf_device.replicate(%arg7 as %arg30: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 4 : i32} {
      %12:2 = "tf_device.cluster"() ({
        %13 = "tf.AllToAll"(%arg1, %cst) {concat_dimension = 0 : i64, split_count = 4 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<1x4xi32>) -> tensor<12x2xf32>
        %14 = "tf.ReadVariableOp"(%arg30) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %15 = "tf.Minimum"(%13, %14) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %16 = "tf.AllToAll"(%13, %cst_0) {concat_dimension = 0 : i64, split_count = 4 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<1x4xi32>) -> tensor<12x2xf32>
        %17 = "tf.Minimum"(%14, %14) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %15, %17 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %12#0, %12#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    %4 = "tf.Neg"(%3#0) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %5:10 = tf_device.replicate([%arg1, %arg2, %arg1, %arg3, %arg1] as %arg30: tensor<12x2xf32>, [%arg1, %arg2, %arg1, %arg3, %arg1] as %arg31: tensor<12x2xf32>, [%arg6, %arg4, %arg7, %arg8, %arg9] as %arg32: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg1, %arg2, %arg1, %arg3, %arg1] as %arg33: tensor<12x2xf32>, [%arg1, %arg2, %arg1, %arg3, %arg1] as %arg34: tensor<12x2xf32>, [%arg1, %arg2, %arg1, %arg3, %arg1] as %arg35: tensor<12x2xf32>) {n = 5 : i32} {
      %12:2 = "tf_device.cluster"() ({
        %13 = "tf.Maximum"(%arg30, %arg30) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %14 = "tf.ReadVariableOp"(%arg32) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %15 = "tf.Sub"(%arg30, %14) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %16 = "tf.Sub"(%arg30, %15) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %17 = "tf.Maximum"(%16, %arg30) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %14, %17 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %12#0, %12#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    %6 = "tf.AddV2"(%5#2, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.Sub"(%0, %5#0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %8 = "tf.AddV2"(%5#2, %5#1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %9 = "tf.Maximum"(%7, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.Maximum"(%5#1, %5#1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignAddVariableOp"(%2, %10) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %11:6 = tf_device.replicate([%arg9, %arg7, %arg11, %arg4, %arg8, %arg12] as %arg30: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%5#3, %5#0, %6, %5#1, %arg1, %arg13] as %arg31: tensor<12x2xf32>, %arg1 as %arg32: tensor<12x2xf32>, %arg1 as %arg33: tensor<12x2xf32>, %arg1 as %arg34: tensor<12x2xf32>, %arg1 as %arg35: tensor<12x2xf32>, %arg1 as %arg36: tensor<12x2xf32>, %arg1 as %arg37: tensor<12x2xf32>) {n = 6 : i32} {
      %12 = "tf_device.cluster"() ({
        %13 = "tf.IfRegion"(%arg5) ({
          %21 = "tf.AddV2"(%arg32, %arg32) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%21) : (tensor<12x2xf32>) -> ()
        }, {
          %21 = "tf.Sub"(%arg32, %arg32) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%21) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %14 = "tf.IfRegion"(%arg10) ({
          %21 = "tf.AddV2"(%13, %13) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%21) : (tensor<12x2xf32>) -> ()
        }, {
          %21 = "tf.Sub"(%13, %13) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%21) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        "tf.AssignAddVariableOp"(%arg30, %arg32) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %15 = "tf.AddV2"(%13, %14) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %16 = "tf.Minimum"(%13, %14) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %17 = "tf.Sub"(%arg31, %13) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %18 = "tf.Sub"(%15, %16) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %19 = "tf.AddV2"(%14, %arg32) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %20 = "tf.Maximum"(%16, %17) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %20 : tensor<12x2xf32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xf32>
      tf_device.return %12 : tensor<12x2xf32>
    }
    "tf.AssignVariableOp"(%arg8, %5#2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    return %0, %1, %5#0, %5#1, %5#2, %5#3, %5#4, %6, %7, %8, %3#0, %3#1, %3#2, %3#3, %9, %10, %4, %3#4, %3#5, %3#6, %3#7, %5#5, %5#6, %5#7, %5#8, %5#9, %11#0, %11#1, %11#2, %11#3, %11#4, %11#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
