module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<i1>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.Sub"(%arg4, %arg4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %2:5 = "tf.TPUReplicatedOutput"(%1) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %3 = "tf.Minimum"(%2#1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.TPUReplicatedInput"(%arg5) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %5 = "tf.ReadVariableOp"(%4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %6 = "tf.Minimum"(%1, %1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[4, 3, 2, 0, 1]]> : tensor<1x5xi32>} : () -> tensor<1x5xi32>
    %7 = "tf.CrossReplicaSum"(%6, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<1x5xi32>) -> tensor<12x2xf32>
    %8 = "tf.TPUReplicatedInput"(%arg6) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %9 = "tf.ReadVariableOp"(%8) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %10 = "tf.IfRegion"(%arg7) ({
      %20 = "tf.AddV2"(%9, %9) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
    }, {
      %20 = "tf.Sub"(%9, %9) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%20) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %11 = "tf.ReadVariableOp"(%arg6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %12 = "tf.Minimum"(%1, %11) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13:2 = "tf.TPUReplicatedOutput"(%10) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.AssignAddVariableOp"(%arg5, %3) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %14 = "tf.Minimum"(%5, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15:5 = "tf.TPUReplicatedOutput"(%12) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %16 = "tf.Minimum"(%6, %12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17:5 = "tf.TPUReplicatedOutput"(%16) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %18 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %19:2 = "tf.TPUReplicatedOutput"(%18) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 5 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 2 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %2#0, %2#1, %2#2, %2#3, %2#4, %3, %13#0, %13#1, %15#0, %15#1, %15#2, %15#3, %15#4, %17#0, %17#1, %17#2, %17#3, %17#4, %19#0, %19#1 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg7: tensor<i1>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() {value = dense<[[4, 3, 2, 0, 1]]> : tensor<1x5xi32>} : () -> tensor<1x5xi32>
    %0:15 = tf_device.replicate(%arg5 as %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 5 : i32} {
      %3:3 = "tf_device.cluster"() ({
        %4 = "tf.Sub"(%arg4, %arg4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %5 = "tf.ReadVariableOp"(%arg8) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %6 = "tf.Minimum"(%4, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %7 = "tf.CrossReplicaSum"(%6, %cst) : (tensor<12x2xf32>, tensor<1x5xi32>) -> tensor<12x2xf32>
        %8 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %9 = "tf.Minimum"(%4, %8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %10 = "tf.Minimum"(%5, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        %11 = "tf.Minimum"(%6, %9) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %4, %9, %11 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %3#0, %3#1, %3#2 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
    }
    %1 = "tf.Minimum"(%0#1, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    "tf.AssignAddVariableOp"(%arg5, %1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %2:4 = tf_device.replicate([%arg2, %arg3] as %arg8: tensor<12x2xf32>, [%arg2, %arg3] as %arg9: tensor<12x2xf32>, %arg6 as %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 2 : i32} {
      %3:2 = "tf_device.cluster"() ({
        %4 = "tf.ReadVariableOp"(%arg10) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %5 = "tf.IfRegion"(%arg7) ({
          %7 = "tf.AddV2"(%4, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%7) : (tensor<12x2xf32>) -> ()
        }, {
          %7 = "tf.Sub"(%4, %4) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
          "tf.Yield"(%7) : (tensor<12x2xf32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xf32>
        %6 = "tf.Sub"(%arg8, %arg8) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %5, %6 : tensor<12x2xf32>, tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> (tensor<12x2xf32>, tensor<12x2xf32>)
      tf_device.return %3#0, %3#1 : tensor<12x2xf32>, tensor<12x2xf32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %1, %2#0, %2#1, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %0#12, %0#13, %0#14, %2#2, %2#3 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}
