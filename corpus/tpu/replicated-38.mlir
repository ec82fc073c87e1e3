module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.ReadVariableOp"(%arg2) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %cst = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %2 = "tf.AllToAll"(%0, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%arg1, %arg3, %arg1, %arg1, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Maximum"(%3, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5:5 = "tf.TPUReplicatedOutput"(%4) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %6 = "tf.AddV2"(%0, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %7:2 = "tf.TPUReplicatedOutput"(%6) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    %8 = "tf.Maximum"(%1, %1) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9:4 = "tf.TPUReplicatedOutput"(%8) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 5 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 2 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 4 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %5#0, %5#1, %5#2, %5#3, %5#4, %7#0, %7#1, %9#0, %9#1, %9#2, %9#3 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<12x2xi32>, %arg4: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %cst = "tf.Const"() {value = dense<[[1, 0]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %0:5 = tf_device.replicate([%arg1, %arg3, %arg1, %arg1, %arg4] as %arg5: tensor<12x2xi32>, [%arg1, %arg3, %arg1, %arg1, %arg4] as %arg6: tensor<12x2xi32>) {n = 5 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.Maximum"(%arg5, %arg5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %4 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    %1:2 = tf_device.replicate([%arg1, %arg1] as %arg5: tensor<12x2xi32>, [%arg1, %arg1] as %arg6: tensor<12x2xi32>) {n = 2 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.AllToAll"(%arg5, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64} : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
        %5 = "tf.AddV2"(%arg5, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %5 : tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    %2:4 = tf_device.replicate {n = 4 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %5 = "tf.Maximum"(%4, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %5 : tensor<12x2xi32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    "tf.AssignVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    return %0#0, %0#1, %0#2, %0#3, %0#4, %1#0, %1#1, %2#0, %2#1, %2#2, %2#3 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
