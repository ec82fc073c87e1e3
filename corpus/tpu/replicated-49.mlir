module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<i1>, %arg5: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.Sub"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Maximum"(%0, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Minimum"(%1, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.IfRegion"(%arg4) ({
      %11 = "tf.AddV2"(%2, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }, {
      %11 = "tf.Sub"(%2, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %5 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.IfRegion"(%arg5) ({
      %11 = "tf.AddV2"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }, {
      %11 = "tf.Sub"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[4, 2, 6, 0, 5, 3, 1]]> : tensor<1x7xi32>} : () -> tensor<1x7xi32>
    %7 = "tf.CrossReplicaSum"(%2, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x7xi32>) -> tensor<12x2xi32>
    %8 = "tf.Sub"(%6, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Sub"(%0, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10:7 = "tf.TPUReplicatedOutput"(%9) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 7 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    return %5, %10#0, %10#1, %10#2, %10#3, %10#4, %10#5, %10#6 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<12x2xi32>, %arg4: tensor<i1>, %arg5: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[4, 2, 6, 0, 5, 3, 1]]> : tensor<1x7xi32>} : () -> tensor<1x7xi32>
    %1:7 = tf_device.replicate([%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg6: tensor<12x2xi32>, [%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg7: tensor<12x2xi32>, [%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg8: tensor<12x2xi32>, [%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg9: tensor<12x2xi32>, [%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg10: tensor<12x2xi32>, [%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg11: tensor<12x2xi32>, [%arg1, %arg2, %arg1, %arg1, %arg1, %arg3, %arg1] as %arg12: tensor<12x2xi32>) {n = 7 : i32} {
      %2 = "tf_device.cluster"() ({
        %3 = "tf.Sub"(%arg6, %arg6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %4 = "tf.Maximum"(%arg6, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %5 = "tf.Minimum"(%3, %arg6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %6 = "tf.IfRegion"(%arg4) ({
          %11 = "tf.AddV2"(%4, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }, {
          %11 = "tf.Sub"(%4, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %7 = "tf.IfRegion"(%arg5) ({
          %11 = "tf.AddV2"(%arg6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }, {
          %11 = "tf.Sub"(%arg6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %8 = "tf.CrossReplicaSum"(%4, %cst) : (tensor<12x2xi32>, tensor<1x7xi32>) -> tensor<12x2xi32>
        %9 = "tf.Sub"(%7, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %10 = "tf.Sub"(%arg6, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %10 : tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xi32>
      tf_device.return %2 : tensor<12x2xi32>
    }
    return %0, %1#0, %1#1, %1#2, %1#3, %1#4, %1#5, %1#6 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
