module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<i1>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %1 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[6, 0, 3, 2, 1, 4, 5]]> : tensor<1x7xi32>} : () -> tensor<1x7xi32>
    %2 = "tf.CrossReplicaSum"(%1, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x7xi32>) -> tensor<12x2xf32>
    %3 = "tf.IfRegion"(%arg3) ({
      %16 = "tf.AddV2"(%2, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%2, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %4 = "tf.Identity"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%4, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %5 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.AddV2"(%5, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.Identity"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignVariableOp"(%7, %6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %8:7 = "tf.TPUReplicatedOutput"(%1) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %9 = "tf.IfRegion"(%arg4) ({
      %16 = "tf.AddV2"(%3, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%3, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %10 = "tf.ReadVariableOp"(%arg5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %11 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[1, 0, 5, 6, 4, 2, 3]]> : tensor<1x7xi32>} : () -> tensor<1x7xi32>
    %12 = "tf.CrossReplicaSum"(%10, %cst_0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x7xi32>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg6, %arg7, %5, %arg8, %arg9, %arg10, %arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %14 = "tf.Maximum"(%10, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15:7 = "tf.TPUReplicatedOutput"(%14) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 7 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %5, %6, %8#0, %8#1, %8#2, %8#3, %8#4, %8#5, %8#6, %11, %15#0, %15#1, %15#2, %15#3, %15#4, %15#5, %15#6 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<i1>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<12x2xf32>, %arg10: tensor<12x2xf32>, %arg11: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() {value = dense<[[6, 0, 3, 2, 1, 4, 5]]> : tensor<1x7xi32>} : () -> tensor<1x7xi32>
    %0 = "tf.Identity"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %1 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.AddV2"(%1, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.Identity"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %4 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst_0 = "tf.Const"() {value = dense<[[1, 0, 5, 6, 4, 2, 3]]> : tensor<1x7xi32>} : () -> tensor<1x7xi32>
    %5:14 = tf_device.replicate(%arg2 as %arg12: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 7 : i32} {
      %6:2 = "tf_device.cluster"() ({
        %7 = "tf.ReadVariableOp"(%arg12) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %8 = "tf.CrossReplicaSum"(%7, %cst) : (tensor<12x2xf32>, tensor<1x7xi32>) -> tensor<12x2xf32>
        %9 = "tf.IfRegion"(%arg3) ({
          %14 = "tf.AddV2"(%8, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%14) : (tensor<12x2xf32>) -> ()
        }, {
          %14 = "tf.Sub"(%8, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%14) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %10 = "tf.IfRegion"(%arg4) ({
          %14 = "tf.AddV2"(%9, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%14) : (tensor<12x2xf32>) -> ()
        }, {
          %14 = "tf.Sub"(%9, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%14) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %11 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %12 = "tf.CrossReplicaSum"(%11, %cst_0) : (tensor<12x2xf32>, tensor<1x7xi32>) -> tensor<12x2xf32>
        %13 = "tf.Maximum"(%11, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %7, %13 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %6#0, %6#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    "tf.AssignAddVariableOp"(%0, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    "tf.AssignVariableOp"(%3, %2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    return %1, %2, %5#0, %5#1, %5#2, %5#3, %5#4, %5#5, %5#6, %4, %5#7, %5#8, %5#9, %5#10, %5#11, %5#12, %5#13 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
