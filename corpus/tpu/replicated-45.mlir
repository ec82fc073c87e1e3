module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<12x2xi32>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<i1>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<i1>, %arg9: tensor<12x2xi32>, %arg10: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%0, %arg4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %1 = "tf.ReadVariableOp"(%arg5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.AddV2"(%arg4, %arg4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %5 = "tf.Identity"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignAddVariableOp"(%5, %4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %6 = "tf.Sub"(%arg4, %arg4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %7 = "tf.CrossReplicaSum"(%2, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
    %8:2 = "tf.TPUReplicatedOutput"(%7) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    %9 = "tf.Minimum"(%2, %arg4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.IfRegion"(%arg6) ({
      %16 = "tf.AddV2"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%16) : (tensor<12x2xi32>) -> ()
    }, {
      %16 = "tf.Sub"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%16) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %11 = "tf.ReadVariableOp"(%arg7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %12 = "tf.IfRegion"(%arg8) ({
      %16 = "tf.AddV2"(%6, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%16) : (tensor<12x2xi32>) -> ()
    }, {
      %16 = "tf.Sub"(%6, %2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%16) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %13 = "tf.TPUReplicatedInput"(%arg9, %arg10) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.Maximum"(%6, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15:2 = "tf.TPUReplicatedOutput"(%14) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    return %3, %4, %8#0, %8#1, %15#0, %15#1 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<12x2xi32>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<i1>, %arg7: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg8: tensor<i1>, %arg9: tensor<12x2xi32>, %arg10: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.Identity"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %cst = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
    %2:4 = tf_device.replicate([%arg2, %arg3] as %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [0], n = 2 : i32} {
      %4:2 = "tf_device.cluster"() ({
        "tf.AssignVariableOp"(%arg11, %arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
        %5 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %6 = "tf.AddV2"(%arg4, %arg4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %7 = "tf.Sub"(%arg4, %arg4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %8 = "tf.CrossReplicaSum"(%6, %cst) : (tensor<12x2xi32>, tensor<1x2xi32>) -> tensor<12x2xi32>
        %9 = "tf.Minimum"(%6, %arg4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %10 = "tf.IfRegion"(%arg6) ({
          %14 = "tf.AddV2"(%5, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }, {
          %14 = "tf.Sub"(%5, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %11 = "tf.ReadVariableOp"(%arg7) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %12 = "tf.IfRegion"(%arg8) ({
          %14 = "tf.AddV2"(%7, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }, {
          %14 = "tf.Sub"(%7, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %13 = "tf.Maximum"(%7, %11) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %8, %13 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %4#0, %4#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    %3 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%1, %3) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    return %0, %3, %2#0, %2#1, %2#2, %2#3 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
