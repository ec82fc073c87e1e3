module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<i1>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.IfRegion"(%arg2) ({
      %16 = "tf.AddV2"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %2 = "tf.IfRegion"(%arg3) ({
      %16 = "tf.AddV2"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %3 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.Identity"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignVariableOp"(%4, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %5 = "tf.Minimum"(%arg1, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %7 = "tf.ReadVariableOp"(%arg5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %8 = "tf.IfRegion"(%arg6) ({
      %16 = "tf.AddV2"(%1, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%1, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %9 = "tf.Minimum"(%6, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.Sub"(%arg1, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.ReadVariableOp"(%arg7) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %12 = "tf.AddV2"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13:6 = "tf.TPUReplicatedOutput"(%12) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %14 = "tf.Minimum"(%6, %9) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15:6 = "tf.TPUReplicatedOutput"(%14) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 6 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %3, %5, %10, %13#0, %13#1, %13#2, %13#3, %13#4, %13#5, %15#0, %15#1, %15#2, %15#3, %15#4, %15#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<i1>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<i1>, %arg7: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.Identity"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignVariableOp"(%1, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %2 = "tf.Minimum"(%arg1, %0) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.Sub"(%arg1, %2) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4:6 = tf_device.replicate {n = 6 : i32} {
      %6 = "tf_device.cluster"() ({
        %7 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %8 = "tf.AddV2"(%7, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %8 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
      tf_device.return %6 : tensor<12x2xf32>
    }
    %5:6 = tf_device.replicate(%arg1 as %arg8: tensor<12x2xf32>, %arg1 as %arg9: tensor<12x2xf32>, %arg1 as %arg10: tensor<12x2xf32>, %arg1 as %arg11: tensor<12x2xf32>, %arg1 as %arg12: tensor<12x2xf32>, %arg1 as %arg13: tensor<12x2xf32>, %arg1 as %arg14: tensor<12x2xf32>, %arg1 as %arg15: tensor<12x2xf32>, %arg1 as %arg16: tensor<12x2xf32>, %arg1 as %arg17: tensor<12x2xf32>) {n = 6 : i32} {
      %6 = "tf_device.cluster"() ({
        %7 = "tf.IfRegion"(%arg2) ({
          %13 = "tf.AddV2"(%arg8, %arg8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%arg8, %arg8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %8 = "tf.IfRegion"(%arg3) ({
          %13 = "tf.AddV2"(%arg8, %arg8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%arg8, %arg8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %9 = "tf.IfRegion"(%arg6) ({
          %13 = "tf.AddV2"(%7, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%7, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %10 = "tf.Minimum"(%arg16, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %12 = "tf.Minimum"(%arg16, %10) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %12 : tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> tensor<12x2xf32>
      tf_device.return %6 : tensor<12x2xf32>
    }
    return %0, %2, %3, %4#0, %4#1, %4#2, %4#3, %4#4, %4#5, %5#0, %5#1, %5#2, %5#3, %5#4, %5#5 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
