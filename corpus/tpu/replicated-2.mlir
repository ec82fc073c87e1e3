module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<i1>, %arg9: tensor<12x2xi32>, %arg10: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = true, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %1 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.ReadVariableOp"(%0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.TPUReplicatedInput"(%arg1, %arg1, %arg1, %arg1, %arg1, %arg4) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %cst = "tf.Const"() {value = dense<[[0, 5], [1, 2], [2, 4], [3, 1], [4, 3], [5, 0]]> : tensor<6x2xi32>} : () -> tensor<6x2xi32>
    %4 = "tf.CollectivePermute"(%3, %cst) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %7 = "tf.TPUReplicatedInput"(%6, %5, %5, %arg5, %6, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.AddV2"(%1, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.TPUReplicatedInput"(%6, %6, %arg1, %5, %arg7, %5) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.ReadVariableOp"(%arg2) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg2, %5) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %11 = "tf.Maximum"(%8, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12 = "tf.IfRegion"(%arg8) ({
      %25 = "tf.AddV2"(%2, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%2, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %13 = "tf.TPUReplicatedInput"(%arg9, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.Maximum"(%arg1, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15 = "tf.AddV2"(%2, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %16 = "tf.IfRegion"(%arg10) ({
      %25 = "tf.AddV2"(%11, %11) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%11, %11) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %17 = "tf.Minimum"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %18:6 = "tf.TPUReplicatedOutput"(%4) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %19:2 = "tf.TPUReplicatedOutput"(%11) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    %20 = "tf.Maximum"(%7, %17) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %21 = "tf.Maximum"(%7, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %22:6 = "tf.TPUReplicatedOutput"(%21) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %23 = "tf.Sub"(%15, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %24:2 = "tf.TPUReplicatedOutput"(%23) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 2 : i64, num_replicas = 2 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    return %5, %6, %14, %18#0, %18#1, %18#2, %18#3, %18#4, %18#5, %19#0, %19#1, %22#0, %22#1, %22#2, %22#3, %22#4, %22#5, %24#0, %24#1 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<12x2xi32>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<12x2xi32>, %arg8: tensor<i1>, %arg9: tensor<12x2xi32>, %arg10: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %cst = "tf.Const"() {value = dense<[[0, 5], [1, 2], [2, 4], [3, 1], [4, 3], [5, 0]]> : tensor<6x2xi32>} : () -> tensor<6x2xi32>
    %0 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1:4 = tf_device.replicate([%arg2, %arg3] as %arg11: tensor<!tf_type.resource<tensor<12x2xi32>>>, [%arg2, %arg3] as %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>) {_mirrored_variable_indices = [0, 1], n = 2 : i32} {
      %5:2 = "tf_device.cluster"() ({
        %6 = "tf.ReadVariableOp"(%arg11) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %7 = "tf.ReadVariableOp"(%arg11) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %8 = "tf.AddV2"(%6, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %9 = "tf.Maximum"(%8, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %10 = "tf.IfRegion"(%arg8) ({
          %14 = "tf.AddV2"(%7, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }, {
          %14 = "tf.Sub"(%7, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %11 = "tf.AddV2"(%7, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %12 = "tf.IfRegion"(%arg10) ({
          %14 = "tf.AddV2"(%9, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }, {
          %14 = "tf.Sub"(%9, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%14) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %13 = "tf.Sub"(%11, %6) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %9, %13 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %5#0, %5#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    %2 = "tf.ReadVariableOp"(%arg3) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.Maximum"(%arg1, %2) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4:12 = tf_device.replicate([%arg1, %arg1, %arg1, %arg1, %arg1, %arg4] as %arg11: tensor<12x2xi32>, [%2, %0, %0, %arg5, %2, %arg6] as %arg12: tensor<12x2xi32>, [%2, %0, %0, %arg5, %2, %arg6] as %arg13: tensor<12x2xi32>, [%2, %0, %0, %arg5, %2, %arg6] as %arg14: tensor<12x2xi32>, [%2, %0, %0, %arg5, %2, %arg6] as %arg15: tensor<12x2xi32>, [%2, %0, %0, %arg5, %2, %arg6] as %arg16: tensor<12x2xi32>) {n = 6 : i32} {
      %5:2 = "tf_device.cluster"() ({
        %6 = "tf.CollectivePermute"(%arg11, %cst) : (tensor<12x2xi32>, tensor<6x2xi32>) -> tensor<12x2xi32>
        %7 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %8 = "tf.Minimum"(%arg12, %arg12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %9 = "tf.Maximum"(%arg12, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %10 = "tf.Maximum"(%arg12, %arg12) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %6, %10 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %5#0, %5#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    "tf.AssignAddVariableOp"(%arg2, %0) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    return %0, %2, %3, %4#0, %4#1, %4#2, %4#3, %4#4, %4#5, %1#0, %1#1, %4#6, %4#7, %4#8, %4#9, %4#10, %4#11, %1#2, %1#3 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
