module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 2 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 1 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %1 = "tf.TPUReplicatedInput"(%0) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.AddV2"(%1, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %3 = "tf.CollectivePermute"(%2, %cst) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg3, %0) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.Maximum"(%4, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6:2 = "tf.TPUReplicatedOutput"(%5) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %7 = "tf.Maximum"(%3, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %8 = "tf.TPUReplicatedOutput"(%7) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    return %0, %6#0, %6#1, %8 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg3: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<0> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %1:2 = tf_device.replicate([%arg3, %0] as %arg4: tensor<12x2xf32>, [%arg3, %0] as %arg5: tensor<12x2xf32>) {n = 2 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.Maximum"(%arg4, %arg4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %4 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
      tf_device.return %3 : tensor<12x2xf32>
    }
    %2 = "tf_device.cluster"() ({
      %3 = "tf.AddV2"(%0, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %4 = "tf.CollectivePermute"(%3, %cst) : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
      %5 = "tf.Maximum"(%4, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      tf_device.return %5 : tensor<12x2xf32>
    }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xf32>
    return %0, %1#0, %1#1, %2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
