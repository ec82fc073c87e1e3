module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<i1>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 8 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 1 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg1, %arg2, %arg3, %arg1, %arg4, %arg1, %arg5) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.IfRegion"(%arg6) ({
      %10 = "tf.AddV2"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%10) : (tensor<12x2xf32>) -> ()
    }, {
      %10 = "tf.Sub"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%10) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %2 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.TPUReplicatedInput"(%arg7) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %4 = "tf.ReadVariableOp"(%3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %5 = "tf.Minimum"(%2, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.Minimum"(%2, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %7:8 = "tf.TPUReplicatedOutput"(%6) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %8 = "tf.Minimum"(%arg8, %arg8) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %9 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    return %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7, %9 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<i1>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg8: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0:8 = tf_device.replicate([%arg1, %arg1, %arg2, %arg3, %arg1, %arg4, %arg1, %arg5] as %arg9: tensor<12x2xf32>, [%arg1, %arg1, %arg2, %arg3, %arg1, %arg4, %arg1, %arg5] as %arg10: tensor<12x2xf32>, [%arg1, %arg1, %arg2, %arg3, %arg1, %arg4, %arg1, %arg5] as %arg11: tensor<12x2xf32>, [%arg1, %arg1, %arg2, %arg3, %arg1, %arg4, %arg1, %arg5] as %arg12: tensor<12x2xf32>, %arg7 as %arg13: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg1 as %arg14: tensor<12x2xf32>, %arg1 as %arg15: tensor<12x2xf32>) {n = 8 : i32} {
      %2 = "tf_device.cluster"() ({
        %3 = "tf.IfRegion"(%arg6) ({
          %7 = "tf.AddV2"(%arg9, %arg9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%7) : (tensor<12x2xf32>) -> ()
        }, {
          %7 = "tf.Sub"(%arg9, %arg9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%7) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %4 = "tf.ReadVariableOp"(%arg13) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %5 = "tf.Minimum"(%arg14, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %6 = "tf.Minimum"(%arg14, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %6 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xf32>
      tf_device.return %2 : tensor<12x2xf32>
    }
    %1 = "tf_device.cluster"() ({
      %2 = "tf.Minimum"(%arg8, %arg8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      tf_device.return %2 : tensor<12x2xf32>
    }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %1 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
