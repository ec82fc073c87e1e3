module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<i1>, %arg8: tensor<i1>, %arg9: tensor<i1>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<12x2xf32>, %arg12: tensor<12x2xf32>, %arg13: tensor<12x2xf32>, %arg14: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.AddV2"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.IfRegion"(%arg2) ({
      %23 = "tf.AddV2"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }, {
      %23 = "tf.Sub"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[1, 4, 2, 0, 5, 3]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %3 = "tf.CrossReplicaSum"(%1, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x6xi32>) -> tensor<12x2xf32>
    %4 = "tf.Sub"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.Identity"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%5, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %6 = "tf.TPUReplicatedInput"(%arg1, %arg4, %arg1, %arg5, %arg6, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.Neg"(%3) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %8 = "tf.IfRegion"(%arg7) ({
      %23 = "tf.AddV2"(%2, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }, {
      %23 = "tf.Sub"(%2, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %9 = "tf.IfRegion"(%arg8) ({
      %23 = "tf.AddV2"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }, {
      %23 = "tf.Sub"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %10 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %11 = "tf.IfRegion"(%arg9) ({
      %23 = "tf.AddV2"(%3, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }, {
      %23 = "tf.Sub"(%3, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%23) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %12 = "tf.Minimum"(%2, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13 = "tf.Minimum"(%9, %9) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %14 = "tf.Minimum"(%7, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[1, 3], [5, 2], [4, 0]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
    %15 = "tf.CrossReplicaSum"(%12, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<3x2xi32>) -> tensor<12x2xf32>
    "tf.AssignAddVariableOp"(%arg3, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    "tf.AssignVariableOp"(%arg3, %7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %16 = "tf.Maximum"(%7, %10) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17 = "tf.TPUReplicatedInput"(%arg10) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %18 = "tf.ReadVariableOp"(%17) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %19 = "tf.TPUReplicatedInput"(%arg11, %arg12, %arg13, %arg14, %10, %10) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %20 = "tf.Minimum"(%1, %13) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %21 = "tf.Sub"(%1, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %22:6 = "tf.TPUReplicatedOutput"(%21) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %7, %10, %14, %16, %22#0, %22#1, %22#2, %22#3, %22#4, %22#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<i1>, %arg8: tensor<i1>, %arg9: tensor<i1>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<12x2xf32>, %arg12: tensor<12x2xf32>, %arg13: tensor<12x2xf32>, %arg14: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() {value = dense<[[1, 4, 2, 0, 5, 3]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %0 = "tf.Identity"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %1 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[1, 3], [5, 2], [4, 0]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
    "tf.AssignAddVariableOp"(%arg3, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %2:12 = tf_device.replicate([%arg1, %arg4, %arg1, %arg5, %arg6, %arg1] as %arg15: tensor<12x2xf32>, [%arg1, %arg4, %arg1, %arg5, %arg6, %arg1] as %arg16: tensor<12x2xf32>, %arg1 as %arg17: tensor<12x2xf32>, %arg1 as %arg18: tensor<12x2xf32>, %arg1 as %arg19: tensor<12x2xf32>, %arg1 as %arg20: tensor<12x2xf32>, %arg1 as %arg21: tensor<12x2xf32>, %arg10 as %arg22: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 6 : i32} {
      %6:2 = "tf_device.cluster"() ({
        %7 = "tf.AddV2"(%arg17, %arg17) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %8 = "tf.IfRegion"(%arg2) ({
          %20 = "tf.AddV2"(%7, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }, {
          %20 = "tf.Sub"(%7, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %9 = "tf.CrossReplicaSum"(%7, %cst) : (tensor<12x2xf32>, tensor<1x6xi32>) -> tensor<12x2xf32>
        %10 = "tf.Sub"(%arg17, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.IfRegion"(%arg7) ({
          %20 = "tf.AddV2"(%8, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }, {
          %20 = "tf.Sub"(%8, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %12 = "tf.IfRegion"(%arg8) ({
          %20 = "tf.AddV2"(%arg17, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }, {
          %20 = "tf.Sub"(%arg17, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %13 = "tf.IfRegion"(%arg9) ({
          %20 = "tf.AddV2"(%9, %12) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }, {
          %20 = "tf.Sub"(%9, %12) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %14 = "tf.Minimum"(%8, %arg15) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %15 = "tf.Minimum"(%12, %12) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %16 = "tf.CrossReplicaSum"(%14, %cst_0) : (tensor<12x2xf32>, tensor<3x2xi32>) -> tensor<12x2xf32>
        %17 = "tf.ReadVariableOp"(%arg22) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %18 = "tf.Minimum"(%7, %15) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %19 = "tf.Sub"(%7, %arg15) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %9, %19 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %6#0, %6#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    %3 = "tf.Neg"(%2#0) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.Minimum"(%3, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%arg3, %3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %5 = "tf.Maximum"(%3, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    return %3, %1, %4, %5, %2#6, %2#7, %2#8, %2#9, %2#10, %2#11 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
