module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15: tensor<i1>, %arg16: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg18: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg19: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg20: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg21: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg22: tensor<i1>, %arg23: tensor<i1>, %arg24: tensor<12x2xf32>, %arg25: tensor<12x2xf32>, %arg26: tensor<i1>, %arg27: tensor<12x2xf32>, %arg28: tensor<12x2xf32>, %arg29: tensor<12x2xf32>, %arg30: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg31: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg32: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.TPUReplicatedInput"(%arg1, %arg2, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.Maximum"(%1, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.TPUReplicatedInput"(%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.TPUPartitionedInput"(%3, %4, %5, %6) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %8 = "tf.Sub"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[0, 6], [1, 2], [2, 4], [3, 0], [4, 5], [5, 7], [6, 1], [7, 3]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %9 = "tf.CollectivePermute"(%8, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<8x2xi32>) -> tensor<12x2xf32>
    %10 = "tf.ReadVariableOp"(%arg11) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %11 = "tf.Maximum"(%10, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %12 = "tf.TPUReplicatedInput"(%arg12, %arg13, %arg14) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %13 = "tf.ReadVariableOp"(%12) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %14 = "tf.IfRegion"(%arg15) ({
      %43 = "tf.AddV2"(%9, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }, {
      %43 = "tf.Sub"(%9, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %15:8 = "tf.TPUReplicatedOutput"(%14) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %16 = "tf.TPUReplicatedInput"(%arg14) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %17 = "tf.ReadVariableOp"(%16) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %18 = "tf.ReadVariableOp"(%arg16) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 6], [1, 3], [2, 1], [3, 4], [4, 5], [5, 7], [6, 2], [7, 0]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %19 = "tf.CollectivePermute"(%14, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<8x2xi32>) -> tensor<12x2xf32>
    %20 = "tf.TPUReplicatedInput"(%arg16, %arg17, %arg12, %arg18, %arg19, %arg20, %arg21, %arg13) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %21 = "tf.ReadVariableOp"(%20) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst_1 = "tf.Const"() {value = dense<[[0, 7], [1, 1], [2, 5], [3, 0], [4, 6], [5, 3], [6, 4], [7, 2]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %22 = "tf.CollectivePermute"(%9, %cst_1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<8x2xi32>) -> tensor<12x2xf32>
    %23 = "tf.Minimum"(%15#0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %24 = "tf.IfRegion"(%arg22) ({
      %43 = "tf.AddV2"(%11, %10) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }, {
      %43 = "tf.Sub"(%11, %10) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %25 = "tf.IfRegion"(%arg23) ({
      %43 = "tf.AddV2"(%21, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }, {
      %43 = "tf.Sub"(%21, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %26 = "tf.Sub"(%1, %13) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %27 = "tf.TPUReplicatedInput"(%0, %arg24, %arg25) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %28 = "tf.IfRegion"(%arg26) ({
      %43 = "tf.AddV2"(%14, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }, {
      %43 = "tf.Sub"(%14, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%43) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %29 = "tf.AddV2"(%17, %25) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %30 = "tf.TPUReplicatedInput"(%arg27, %arg28, %arg29) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %31 = "tf.ReadVariableOp"(%arg30) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %32 = "tf.Sub"(%21, %19) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %33 = "tf.Maximum"(%15#3, %15#5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %34 = "tf.ReadVariableOp"(%arg31) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %35 = "tf.ReadVariableOp"(%arg32) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %36:8 = "tf.TPUReplicatedOutput"(%22) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %37 = "tf.ReadVariableOp"(%arg31) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %38:8 = "tf.TPUReplicatedOutput"(%21) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %39 = "tf.Sub"(%17, %32) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %40:8 = "tf.TPUReplicatedOutput"(%39) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %41 = "tf.Maximum"(%31, %18) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %42:3 = "tf.TPUReplicatedOutput"(%41) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 8 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 3 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %0, %15#0, %15#1, %15#2, %15#3, %15#4, %15#5, %15#6, %15#7, %23, %33, %36#0, %36#1, %36#2, %36#3, %36#4, %36#5, %36#6, %36#7, %38#0, %38#1, %38#2, %38#3, %38#4, %38#5, %38#6, %38#7, %40#0, %40#1, %40#2, %40#3, %40#4, %40#5, %40#6, %40#7, %42#0, %42#1, %42#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg15: tensor<i1>, %arg16: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg17: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg18: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg19: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg20: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg21: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg22: tensor<i1>, %arg23: tensor<i1>, %arg24: tensor<12x2xf32>, %arg25: tensor<12x2xf32>, %arg26: tensor<i1>, %arg27: tensor<12x2xf32>, %arg28: tensor<12x2xf32>, %arg29: tensor<12x2xf32>, %arg30: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg31: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg32: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[0, 6], [1, 2], [2, 4], [3, 0], [4, 5], [5, 7], [6, 1], [7, 3]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %cst_0 = "tf.Const"() {value = dense<[[0, 6], [1, 3], [2, 1], [3, 4], [4, 5], [5, 7], [6, 2], [7, 0]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %cst_1 = "tf.Const"() {value = dense<[[0, 7], [1, 1], [2, 5], [3, 0], [4, 6], [5, 3], [6, 4], [7, 2]]> : tensor<8x2xi32>} : () -> tensor<8x2xi32>
    %1:32 = tf_device.replicate([%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg33: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg34: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg35: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg36: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg37: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg38: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg39: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg40: tensor<12x2xf32>, [%arg16, %arg17, %arg12, %arg18, %arg19, %arg20, %arg21, %arg13] as %arg41: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg42: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg43: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg44: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg45: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg46: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg47: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg48: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg49: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg50: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg51: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg52: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg53: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg54: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg55: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg56: tensor<12x2xf32>, [%arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg57: tensor<12x2xf32>, %arg14 as %arg58: tensor<!tf_type.resource<tensor<12x2xf32>>>) {_mirrored_variable_indices = [8], n = 8 : i32} {
      %5 = "tf.TPUPartitionedInput"(%arg33, %arg34, %arg35, %arg36) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %6:4 = "tf_device.cluster"() ({
        %7 = "tf.Sub"(%5, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %8 = "tf.CollectivePermute"(%7, %cst) : (tensor<12x2xf32>, tensor<8x2xi32>) -> tensor<12x2xf32>
        %9 = "tf.IfRegion"(%arg15) ({
          %19 = "tf.AddV2"(%8, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%19) : (tensor<12x2xf32>) -> ()
        }, {
          %19 = "tf.Sub"(%8, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%19) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %10 = "tf.ReadVariableOp"(%arg58) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %11 = "tf.CollectivePermute"(%9, %cst_0) : (tensor<12x2xf32>, tensor<8x2xi32>) -> tensor<12x2xf32>
        %12 = "tf.ReadVariableOp"(%arg41) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %13 = "tf.CollectivePermute"(%8, %cst_1) : (tensor<12x2xf32>, tensor<8x2xi32>) -> tensor<12x2xf32>
        %14 = "tf.IfRegion"(%arg23) ({
          %19 = "tf.AddV2"(%12, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%19) : (tensor<12x2xf32>) -> ()
        }, {
          %19 = "tf.Sub"(%12, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%19) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %15 = "tf.IfRegion"(%arg26) ({
          %19 = "tf.AddV2"(%9, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%19) : (tensor<12x2xf32>) -> ()
        }, {
          %19 = "tf.Sub"(%9, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%19) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %16 = "tf.AddV2"(%10, %14) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %17 = "tf.Sub"(%12, %11) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %18 = "tf.Sub"(%10, %17) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %9, %12, %13, %18 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %6#0, %6#1, %6#2, %6#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
    }
    %2 = "tf.Minimum"(%1#0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.Maximum"(%1#3, %1#5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4:3 = tf_device.replicate([%arg1, %arg2, %arg1] as %arg33: tensor<12x2xf32>, [%arg1, %arg2, %arg1] as %arg34: tensor<12x2xf32>, [%arg1, %arg2, %arg1] as %arg35: tensor<12x2xf32>, [%arg12, %arg13, %arg14] as %arg36: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg1, %arg2, %arg1] as %arg37: tensor<12x2xf32>) {_mirrored_variable_indices = [3], n = 3 : i32} {
      %5 = "tf_device.cluster"() ({
        %6 = "tf.Maximum"(%arg33, %arg33) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %7 = "tf.ReadVariableOp"(%arg11) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %8 = "tf.Maximum"(%7, %arg33) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %9 = "tf.ReadVariableOp"(%arg36) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %10 = "tf.ReadVariableOp"(%arg16) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %11 = "tf.IfRegion"(%arg22) ({
          %18 = "tf.AddV2"(%8, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%18) : (tensor<12x2xf32>) -> ()
        }, {
          %18 = "tf.Sub"(%8, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%18) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %12 = "tf.Sub"(%arg33, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %13 = "tf.ReadVariableOp"(%arg30) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %14 = "tf.ReadVariableOp"(%arg31) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %15 = "tf.ReadVariableOp"(%arg32) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %16 = "tf.ReadVariableOp"(%arg31) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %17 = "tf.Maximum"(%13, %10) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %17 : tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xf32>
      tf_device.return %5 : tensor<12x2xf32>
    }
    return %0, %1#0, %1#1, %1#2, %1#3, %1#4, %1#5, %1#6, %1#7, %2, %3, %1#16, %1#17, %1#18, %1#19, %1#20, %1#21, %1#22, %1#23, %1#8, %1#9, %1#10, %1#11, %1#12, %1#13, %1#14, %1#15, %1#24, %1#25, %1#26, %1#27, %1#28, %1#29, %1#30, %1#31, %4#0, %4#1, %4#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
