module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<12x2xi32>, %arg11: tensor<12x2xi32>, %arg12: tensor<12x2xi32>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.TPUReplicatedInput"(%arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %2 = "tf.TPUReplicatedInput"(%arg1, %arg10, %0, %0, %0, %arg11, %0, %arg12) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%1, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %3 = "tf.ReadVariableOp"(%arg13) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.TPUReplicatedInput"(%arg14) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %5 = "tf.ReadVariableOp"(%4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %6 = "tf.TPUReplicatedInput"(%arg15) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %7 = "tf.ReadVariableOp"(%6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %8 = "tf.IfRegion"(%arg16) ({
      %12 = "tf.AddV2"(%5, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
    }, {
      %12 = "tf.Sub"(%5, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %9:8 = "tf.TPUReplicatedOutput"(%7) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %10 = "tf.Sub"(%8, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11:8 = "tf.TPUReplicatedOutput"(%10) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 8 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %0, %9#0, %9#1, %9#2, %9#3, %9#4, %9#5, %9#6, %9#7, %11#0, %11#1, %11#2, %11#3, %11#4, %11#5, %11#6, %11#7 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg10: tensor<12x2xi32>, %arg11: tensor<12x2xi32>, %arg12: tensor<12x2xi32>, %arg13: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg16: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1:16 = tf_device.replicate([%arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9] as %arg17: tensor<!tf_type.resource<tensor<12x2xi32>>>, [%arg1, %arg10, %0, %0, %0, %arg11, %0, %arg12] as %arg18: tensor<12x2xi32>, [%arg1, %arg10, %0, %0, %0, %arg11, %0, %arg12] as %arg19: tensor<12x2xi32>, [%arg1, %arg10, %0, %0, %0, %arg11, %0, %arg12] as %arg20: tensor<12x2xi32>, %arg14 as %arg21: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg15 as %arg22: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 8 : i32} {
      %2:2 = "tf_device.cluster"() ({
        "tf.AssignAddVariableOp"(%arg17, %arg18) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %3 = "tf.ReadVariableOp"(%arg13) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %4 = "tf.ReadVariableOp"(%arg21) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %5 = "tf.ReadVariableOp"(%arg22) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %6 = "tf.IfRegion"(%arg16) ({
          %8 = "tf.AddV2"(%4, %arg18) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%8) : (tensor<12x2xi32>) -> ()
        }, {
          %8 = "tf.Sub"(%4, %arg18) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%8) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %7 = "tf.Sub"(%6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %5, %7 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %2#0, %2#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    return %0, %1#0, %1#1, %1#2, %1#3, %1#4, %1#5, %1#6, %1#7, %1#8, %1#9, %1#10, %1#11, %1#12, %1#13, %1#14, %1#15 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
