module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 1 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 3 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.IfRegion"(%arg2) ({
      %14 = "tf.AddV2"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%14) : (tensor<12x2xf32>) -> ()
    }, {
      %14 = "tf.Sub"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%14) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %2 = "tf.Maximum"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3:6 = "tf.TPUReplicatedOutput"(%2) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %4 = "tf.TPUReplicatedInput"(%arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %5 = "tf.TPUReplicatedInput"(%arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.TPUReplicatedInput"(%arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.TPUReplicatedInput"(%arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %8 = "tf.TPUPartitionedInput"(%4, %5, %6, %7) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %9 = "tf.Sub"(%8, %8) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.TPUReplicatedOutput"(%9) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.TPUReplicatedInput"(%3#0, %arg4, %arg5) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %12 = "tf.AddV2"(%11, %11) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13:3 = "tf.TPUReplicatedOutput"(%12) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    return %3#0, %3#1, %3#2, %3#3, %3#4, %3#5, %10, %13#0, %13#1, %13#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0:6 = tf_device.replicate(%arg1 as %arg6: tensor<12x2xf32>, %arg1 as %arg7: tensor<12x2xf32>, %arg1 as %arg8: tensor<12x2xf32>, %arg1 as %arg9: tensor<12x2xf32>, %arg1 as %arg10: tensor<12x2xf32>, %arg1 as %arg11: tensor<12x2xf32>) {n = 6 : i32} {
      %4 = "tf_device.cluster"() ({
        %5 = "tf.IfRegion"(%arg2) ({
          %7 = "tf.AddV2"(%arg6, %arg6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%7) : (tensor<12x2xf32>) -> ()
        }, {
          %7 = "tf.Sub"(%arg6, %arg6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%7) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %6 = "tf.Maximum"(%arg6, %arg6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %6 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xf32>
      tf_device.return %4 : tensor<12x2xf32>
    }
    %1 = "tf.TPUPartitionedInput"(%arg3, %arg3, %arg3, %arg3) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf_device.cluster"() ({
      %4 = "tf.Sub"(%1, %1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      tf_device.return %4 : tensor<12x2xf32>
    }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xf32>
    %3:3 = tf_device.replicate([%0#0, %arg4, %arg5] as %arg6: tensor<12x2xf32>, [%0#0, %arg4, %arg5] as %arg7: tensor<12x2xf32>) {n = 3 : i32} {
      %4 = "tf_device.cluster"() ({
        %5 = "tf.AddV2"(%arg6, %arg6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %5 : tensor<12x2xf32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
      tf_device.return %4 : tensor<12x2xf32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %2, %3#0, %3#1, %3#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
