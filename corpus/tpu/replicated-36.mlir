module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<i1>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.AssignVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %0 = "tf.ReadVariableOp"(%arg2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.TPUReplicatedInput"(%arg1) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %2:6 = "tf.TPUReplicatedOutput"(%0) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %cst = "tf.Const"() {value = dense<[[4, 1, 3, 5, 2, 0]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %3 = "tf.CrossReplicaSum"(%0, %cst) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<1x6xi32>) -> tensor<12x2xi32>
    %4 = "tf.IfRegion"(%arg3) ({
      %15 = "tf.AddV2"(%1, %1) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
    }, {
      %15 = "tf.Sub"(%1, %1) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %5 = "tf.IfRegion"(%arg4) ({
      %15 = "tf.AddV2"(%1, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
    }, {
      %15 = "tf.Sub"(%1, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%15) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %6 = "tf.TPUReplicatedInput"(%arg5) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %7 = "tf.TPUReplicatedInput"(%2#1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%6, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %8 = "tf.Minimum"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Sub"(%7, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.TPUReplicatedOutput"(%9) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.Minimum"(%0, %3) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12:6 = "tf.TPUReplicatedOutput"(%11) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %13 = "tf.AddV2"(%1, %4) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14:8 = "tf.TPUReplicatedOutput"(%13) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 1 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 3 : i64, num_replicas = 6 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 8 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %2#0, %2#1, %2#2, %2#3, %2#4, %2#5, %10, %12#0, %12#1, %12#2, %12#3, %12#4, %12#5, %14#0, %14#1, %14#2, %14#3, %14#4, %14#5, %14#6, %14#7 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<i1>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.AssignVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %cst = "tf.Const"() {value = dense<[[4, 1, 3, 5, 2, 0]]> : tensor<1x6xi32>} : () -> tensor<1x6xi32>
    %0:12 = tf_device.replicate {n = 6 : i32} {
      %3:2 = "tf_device.cluster"() ({
        %4 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %5 = "tf.CrossReplicaSum"(%4, %cst) : (tensor<12x2xi32>, tensor<1x6xi32>) -> tensor<12x2xi32>
        %6 = "tf.Minimum"(%4, %5) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %4, %6 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 3 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %3#0, %3#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    %1 = "tf_device.cluster"() ({
      "tf.AssignVariableOp"(%arg5, %0#1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
      %3 = "tf.Minimum"(%0#1, %0#1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %4 = "tf.Sub"(%0#1, %3) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %4 : tensor<12x2xi32>
    }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xi32>
    %2:8 = tf_device.replicate(%arg1 as %arg6: tensor<12x2xi32>, %arg1 as %arg7: tensor<12x2xi32>, %arg1 as %arg8: tensor<12x2xi32>, %arg1 as %arg9: tensor<12x2xi32>, %arg1 as %arg10: tensor<12x2xi32>, %arg1 as %arg11: tensor<12x2xi32>, %arg1 as %arg12: tensor<12x2xi32>) {n = 8 : i32} {
      %3 = "tf_device.cluster"() ({
        %4 = "tf.IfRegion"(%arg3) ({
          %7 = "tf.AddV2"(%arg6, %arg6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%7) : (tensor<12x2xi32>) -> ()
        }, {
          %7 = "tf.Sub"(%arg6, %arg6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%7) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %5 = "tf.IfRegion"(%arg4) ({
          %7 = "tf.AddV2"(%arg6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%7) : (tensor<12x2xi32>) -> ()
        }, {
          %7 = "tf.Sub"(%arg6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%7) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %6 = "tf.AddV2"(%arg6, %4) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %6 : tensor<12x2xi32>
      }) {_replication_info = "cluster3", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> tensor<12x2xi32>
      tf_device.return %3 : tensor<12x2xi32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %1, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %2#0, %2#1, %2#2, %2#3, %2#4, %2#5, %2#6, %2#7 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
