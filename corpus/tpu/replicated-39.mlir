module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 6 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 4 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.Maximum"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.TPUReplicatedInput"(%arg1, %arg3, %arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Minimum"(%2, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Neg"(%3) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.Maximum"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6:6 = "tf.TPUReplicatedOutput"(%5) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %7 = "tf.TPUReplicatedInput"(%arg4, %arg5, %arg6, %arg7) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.Minimum"(%7, %7) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9:4 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    return %4, %6#0, %6#1, %6#2, %6#3, %6#4, %6#5, %9#0, %9#1, %9#2, %9#3 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0:4 = tf_device.replicate([%arg1, %arg3, %arg1, %arg1] as %arg8: tensor<12x2xi32>, [%arg1, %arg3, %arg1, %arg1] as %arg9: tensor<12x2xi32>) {n = 4 : i32} {
      %4 = "tf_device.cluster"() ({
        %5 = "tf.Minimum"(%arg8, %arg8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %5 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %4 : tensor<12x2xi32>
    }
    %1 = "tf.Neg"(%0#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %2:6 = tf_device.replicate(%arg2 as %arg8: tensor<12x2xi32>, %arg2 as %arg9: tensor<12x2xi32>, %arg2 as %arg10: tensor<12x2xi32>, %arg2 as %arg11: tensor<12x2xi32>) {n = 6 : i32} {
      %4 = "tf_device.cluster"() ({
        %5 = "tf.Maximum"(%arg8, %arg8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %6 = "tf.Maximum"(%arg8, %arg8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %6 : tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xi32>
      tf_device.return %4 : tensor<12x2xi32>
    }
    %3:4 = tf_device.replicate([%arg4, %arg5, %arg6, %arg7] as %arg8: tensor<12x2xi32>, [%arg4, %arg5, %arg6, %arg7] as %arg9: tensor<12x2xi32>) {n = 4 : i32} {
      %4 = "tf_device.cluster"() ({
        %5 = "tf.Minimum"(%arg8, %arg8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %5 : tensor<12x2xi32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %4 : tensor<12x2xi32>
    }
    return %1, %2#0, %2#1, %2#2, %2#3, %2#4, %2#5, %3#0, %3#1, %3#2, %3#3 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
