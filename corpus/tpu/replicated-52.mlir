module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg16: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 3 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg1, %arg2, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.AddV2"(%0, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.ReadVariableOp"(%arg3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.TPUPartitionedInput"(%arg4, %arg5, %arg6, %arg7) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %4 = "tf.TPUPartitionedInput"(%arg8, %arg9, %arg10, %arg11) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %5 = "tf.TPUPartitionedInput"(%arg12, %arg13, %arg14, %arg15) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %6 = "tf.TPUReplicatedInput"(%3, %4, %5) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignAddVariableOp"(%6, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %7 = "tf.Maximum"(%0, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.IfRegion"(%arg16) ({
      %13 = "tf.AddV2"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
    }, {
      %13 = "tf.Sub"(%0, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %9 = "tf.Neg"(%2) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.Maximum"(%9, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.Sub"(%2, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12:3 = "tf.TPUReplicatedOutput"(%11) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    return %9, %10, %12#0, %12#1, %12#2 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg7: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg8: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg9: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg10: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg11: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg12: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg13: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg14: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg15: tensor<!tf_type.resource<tensor<3x2xi32>>>, %arg16: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0:6 = tf_device.replicate([%arg1, %arg2, %arg1] as %arg17: tensor<12x2xi32>, [%arg1, %arg2, %arg1] as %arg18: tensor<12x2xi32>, [%arg4, %arg8, %arg12] as %arg19: tensor<!tf_type.resource<tensor<3x2xi32>>>, [%arg5, %arg9, %arg13] as %arg20: tensor<!tf_type.resource<tensor<3x2xi32>>>, [%arg6, %arg10, %arg14] as %arg21: tensor<!tf_type.resource<tensor<3x2xi32>>>, [%arg7, %arg11, %arg15] as %arg22: tensor<!tf_type.resource<tensor<3x2xi32>>>, [%arg1, %arg2, %arg1] as %arg23: tensor<12x2xi32>, [%arg1, %arg2, %arg1] as %arg24: tensor<12x2xi32>, [%arg1, %arg2, %arg1] as %arg25: tensor<12x2xi32>, [%arg1, %arg2, %arg1] as %arg26: tensor<12x2xi32>) {n = 3 : i32} {
      %3 = "tf.TPUPartitionedInput"(%arg19, %arg20, %arg21, %arg22) {partition_dim = 0 : i64} : (tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>, tensor<!tf_type.resource<tensor<3x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
      %4:2 = "tf_device.cluster"() ({
        %5 = "tf.AddV2"(%arg17, %arg17) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %6 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        "tf.AssignAddVariableOp"(%3, %arg17) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %7 = "tf.Maximum"(%arg17, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %8 = "tf.IfRegion"(%arg16) ({
          %10 = "tf.AddV2"(%arg17, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%10) : (tensor<12x2xi32>) -> ()
        }, {
          %10 = "tf.Sub"(%arg17, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%10) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %9 = "tf.Sub"(%6, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %6, %9 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %4#0, %4#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    %1 = "tf.Neg"(%0#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Maximum"(%1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    return %1, %2, %0#3, %0#4, %0#5 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
