module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<i1>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 1 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg1, %arg2, %arg1, %arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<0> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
    %3 = "tf.CrossReplicaSum"(%2, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x1xi32>) -> tensor<12x2xi32>
    %4 = "tf.Minimum"(%1, %1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.IfRegion"(%arg3) ({
      %30 = "tf.AddV2"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%30) : (tensor<12x2xi32>) -> ()
    }, {
      %30 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%30) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %6 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.IfRegion"(%arg4) ({
      %30 = "tf.AddV2"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%30) : (tensor<12x2xi32>) -> ()
    }, {
      %30 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%30) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %8 = "tf.TPUReplicatedInput"(%arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %9 = "tf.ReadVariableOp"(%8) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %10 = "tf.AddV2"(%2, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.TPUReplicatedInput"(%arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %12 = "tf.ReadVariableOp"(%11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %13 = "tf.TPUReplicatedInput"(%arg8) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %14 = "tf.ReadVariableOp"(%13) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %15 = "tf.Sub"(%1, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg8, %1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %16 = "tf.Minimum"(%arg1, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %17 = "tf.TPUReplicatedOutput"(%10) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %18:6 = "tf.TPUReplicatedOutput"(%9) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %19 = "tf.TPUReplicatedInput"(%arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %20 = "tf.ReadVariableOp"(%19) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %21 = "tf.TPUReplicatedInput"(%arg12) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %22 = "tf.CollectivePermute"(%3, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
    %cst_1 = "tf.Const"() {value = dense<0> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
    %23 = "tf.CrossReplicaSum"(%12, %cst_1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x1xi32>) -> tensor<12x2xi32>
    %24 = "tf.Maximum"(%6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %25:6 = "tf.TPUReplicatedOutput"(%7) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %26 = "tf.AddV2"(%20, %10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %27 = "tf.TPUReplicatedOutput"(%26) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %28 = "tf.Sub"(%9, %5) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %29 = "tf.Neg"(%28) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %1, %4, %6, %15, %16, %17, %18#0, %18#1, %18#2, %18#3, %18#4, %18#5, %24, %25#0, %25#1, %25#2, %25#3, %25#4, %25#5, %27, %29 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<i1>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg12: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<0> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
    %1 = "tf.Minimum"(%0, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Sub"(%0, %2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Minimum"(%arg1, %2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst_0 = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %cst_1 = "tf.Const"() {value = dense<0> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
    %5 = "tf.Maximum"(%2, %1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6:2 = "tf_device.cluster"() ({
      %9 = "tf.CrossReplicaSum"(%arg1, %cst) : (tensor<12x2xi32>, tensor<1x1xi32>) -> tensor<12x2xi32>
      %10 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %11 = "tf.ReadVariableOp"(%arg11) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %12 = "tf.ReadVariableOp"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %13 = "tf.ReadVariableOp"(%arg9) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %14 = "tf.CollectivePermute"(%9, %cst_0) : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
      %15 = "tf.CrossReplicaSum"(%11, %cst_1) : (tensor<12x2xi32>, tensor<1x1xi32>) -> tensor<12x2xi32>
      %16 = "tf.AddV2"(%13, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %10, %16 : tensor<12x2xi32>, tensor<12x2xi32>
    }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
    %7:18 = tf_device.replicate([%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg13: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg14: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg15: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg16: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg17: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg18: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg19: tensor<12x2xi32>, [%arg1, %arg1, %arg2, %arg1, %arg1, %arg1] as %arg20: tensor<12x2xi32>, [%arg5, %arg6, %arg7, %arg8, %arg9, %arg10] as %arg21: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 6 : i32} {
      %9:3 = "tf_device.cluster"() ({
        %10 = "tf.IfRegion"(%arg3) ({
          %14 = "tf.AddV2"(%arg13, %arg13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }, {
          %14 = "tf.Sub"(%arg13, %arg13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %11 = "tf.IfRegion"(%arg4) ({
          %14 = "tf.AddV2"(%arg13, %arg13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }, {
          %14 = "tf.Sub"(%arg13, %arg13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %12 = "tf.ReadVariableOp"(%arg21) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %13 = "tf.Sub"(%12, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %11, %12, %13 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %9#0, %9#1, %9#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
    }
    "tf.AssignAddVariableOp"(%arg8, %0) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %8 = "tf.Neg"(%7#12) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %1, %2, %3, %4, %6#0, %7#6, %7#7, %7#8, %7#9, %7#10, %7#11, %5, %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %6#1, %8 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
