module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<i1>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<i1>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 2 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2 = "tf.TPUPartitionedInput"(%0, %1) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.AddV2"(%2, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %4 = "tf.AllToAll"(%2, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
    %5 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %6 = "tf.IfRegion"(%arg5) ({
      %16 = "tf.AddV2"(%arg4, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%arg4, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %7 = "tf.Minimum"(%arg4, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%arg6, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %8 = "tf.TPUReplicatedInput"(%5) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %9 = "tf.Minimum"(%2, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %10 = "tf.Maximum"(%9, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %11:2 = "tf.TPUReplicatedOutput"(%3) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    %12 = "tf.IfRegion"(%arg7) ({
      %16 = "tf.AddV2"(%8, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }, {
      %16 = "tf.Sub"(%8, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%16) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg6, %arg8) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignVariableOp"(%13, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    "tf.AssignVariableOp"(%13, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %14 = "tf.AddV2"(%7, %3) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15 = "tf.Neg"(%14) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    return %5, %11#0, %11#1, %15 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<i1>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<i1>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %0 = "tf.Minimum"(%arg1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%arg6, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %1:4 = tf_device.replicate([%arg2, %arg3] as %arg9: tensor<12x2xf32>, [%arg2, %arg3] as %arg10: tensor<12x2xf32>, [%arg2, %arg3] as %arg11: tensor<12x2xf32>, [%arg2, %arg3] as %arg12: tensor<12x2xf32>, [%arg2, %arg3] as %arg13: tensor<12x2xf32>, [%arg2, %arg3] as %arg14: tensor<12x2xf32>, [%arg2, %arg3] as %arg15: tensor<12x2xf32>, [%arg2, %arg3] as %arg16: tensor<12x2xf32>, [%arg6, %arg8] as %arg17: tensor<!tf_type.resource<tensor<12x2xf32>>>, [%arg6, %arg8] as %arg18: tensor<!tf_type.resource<tensor<12x2xf32>>>, %0 as %arg19: tensor<12x2xf32>, %0 as %arg20: tensor<12x2xf32>, %0 as %arg21: tensor<12x2xf32>) {_mirrored_variable_indices = [8, 9], n = 2 : i32} {
      %3 = "tf.TPUPartitionedInput"(%arg9, %arg10) {partition_dim = -1 : i64} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %4:2 = "tf_device.cluster"() ({
        %5 = "tf.AddV2"(%3, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %6 = "tf.AllToAll"(%3, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64} : (tensor<12x2xf32>, tensor<1x2xi32>) -> tensor<12x2xf32>
        %7 = "tf.IfRegion"(%arg5) ({
          %13 = "tf.AddV2"(%arg4, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%arg4, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %8 = "tf.Minimum"(%arg4, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %9 = "tf.Minimum"(%3, %7) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %10 = "tf.Maximum"(%9, %arg19) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.IfRegion"(%arg7) ({
          %13 = "tf.AddV2"(%arg19, %6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }, {
          %13 = "tf.Sub"(%arg19, %6) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%13) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        "tf.AssignVariableOp"(%arg17, %11) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        "tf.AssignVariableOp"(%arg17, %7) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
        %12 = "tf.AddV2"(%8, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %5, %12 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %4#0, %4#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    %2 = "tf.Neg"(%1#2) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    return %0, %1#0, %1#1, %2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
