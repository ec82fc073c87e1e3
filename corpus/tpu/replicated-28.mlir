module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %1 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.TPUReplicatedInput"(%arg4) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %3 = "tf.ReadVariableOp"(%2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.TPUReplicatedInput"(%arg5) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %6 = "tf.ReadVariableOp"(%5) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %7 = "tf.Minimum"(%6, %6) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.Sub"(%arg6, %arg6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9:8 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %10 = "tf.Minimum"(%6, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11:2 = "tf.TPUReplicatedOutput"(%10) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 8 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %4, %9#0, %9#1, %9#2, %9#3, %9#4, %9#5, %9#6, %9#7, %11#0, %11#1 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1:8 = tf_device.replicate {n = 8 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.Sub"(%arg6, %arg6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %4 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    %2:2 = tf_device.replicate([%arg2, %arg3] as %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4 as %arg8: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5 as %arg9: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [0], n = 2 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %5 = "tf.ReadVariableOp"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %6 = "tf.ReadVariableOp"(%arg9) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %7 = "tf.Minimum"(%6, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %8 = "tf.Minimum"(%6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %8 : tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    return %0, %1#0, %1#1, %1#2, %1#3, %1#4, %1#5, %1#6, %1#7, %2#0, %2#1 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
