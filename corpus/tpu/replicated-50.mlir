module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<i1>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<i1>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<i1>, %arg11: tensor<i1>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 6 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    %0 = "tf.IfRegion"(%arg2) ({
      %25 = "tf.AddV2"(%arg1, %arg1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%arg1, %arg1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %1 = "tf.IfRegion"(%arg3) ({
      %25 = "tf.AddV2"(%arg1, %arg1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%arg1, %arg1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %2 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.TPUReplicatedInput"(%2, %3, %3, %3, %arg5, %arg6) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.IfRegion"(%arg7) ({
      %25 = "tf.AddV2"(%arg1, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%arg1, %4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %6 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %7 = "tf.AddV2"(%4, %0) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.Minimum"(%arg1, %5) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Identity"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%9, %2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %10 = "tf.TPUReplicatedInput"(%2, %arg8, %arg1, %3, %arg1, %arg9) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.IfRegion"(%arg10) ({
      %25 = "tf.AddV2"(%8, %10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%8, %10) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %12:6 = "tf.TPUReplicatedOutput"(%7) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %13 = "tf.Sub"(%8, %arg1) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %14 = "tf.Sub"(%1, %7) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %15 = "tf.Maximum"(%7, %13) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %16 = "tf.ReadVariableOp"(%arg4) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %17 = "tf.Minimum"(%10, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %18 = "tf.IfRegion"(%arg11) ({
      %25 = "tf.AddV2"(%15, %15) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }, {
      %25 = "tf.Sub"(%15, %15) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%25) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %19 = "tf.TPUReplicatedInput"(%arg12) {is_mirrored_variable = false, is_packed = true} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    %20 = "tf.ReadVariableOp"(%19) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %21 = "tf.ReadVariableOp"(%arg12) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %22 = "tf.AddV2"(%12#4, %12#0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %23 = "tf.AddV2"(%11, %16) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %24:6 = "tf.TPUReplicatedOutput"(%23) : (tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    return %2, %3, %6, %12#0, %12#1, %12#2, %12#3, %12#4, %12#5, %22, %24#0, %24#1, %24#2, %24#3, %24#4, %24#5 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<i1>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<12x2xi32>, %arg6: tensor<12x2xi32>, %arg7: tensor<i1>, %arg8: tensor<12x2xi32>, %arg9: tensor<12x2xi32>, %arg10: tensor<i1>, %arg11: tensor<i1>, %arg12: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %1 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %3 = "tf.Identity"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<!tf_type.resource<tensor<12x2xi32>>>
    "tf.AssignVariableOp"(%3, %0) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %4:12 = tf_device.replicate([%0, %1, %1, %1, %arg5, %arg6] as %arg13: tensor<12x2xi32>, [%0, %1, %1, %1, %arg5, %arg6] as %arg14: tensor<12x2xi32>, [%0, %1, %1, %1, %arg5, %arg6] as %arg15: tensor<12x2xi32>, [%0, %arg8, %arg1, %1, %arg1, %arg9] as %arg16: tensor<12x2xi32>, [%0, %arg8, %arg1, %1, %arg1, %arg9] as %arg17: tensor<12x2xi32>, [%0, %arg8, %arg1, %1, %arg1, %arg9] as %arg18: tensor<12x2xi32>, %arg12 as %arg19: tensor<!tf_type.resource<tensor<12x2xi32>>>) {n = 6 : i32} {
      %6:2 = "tf_device.cluster"() ({
        %7 = "tf.IfRegion"(%arg2) ({
          %22 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }, {
          %22 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %8 = "tf.IfRegion"(%arg3) ({
          %22 = "tf.AddV2"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }, {
          %22 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %9 = "tf.IfRegion"(%arg7) ({
          %22 = "tf.AddV2"(%arg1, %arg13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }, {
          %22 = "tf.Sub"(%arg1, %arg13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %10 = "tf.AddV2"(%arg13, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %11 = "tf.Minimum"(%arg1, %9) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %12 = "tf.IfRegion"(%arg10) ({
          %22 = "tf.AddV2"(%11, %arg16) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }, {
          %22 = "tf.Sub"(%11, %arg16) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %13 = "tf.Sub"(%11, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %14 = "tf.Sub"(%8, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %15 = "tf.Maximum"(%10, %13) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %16 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %17 = "tf.Minimum"(%arg16, %11) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        %18 = "tf.IfRegion"(%arg11) ({
          %22 = "tf.AddV2"(%15, %15) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }, {
          %22 = "tf.Sub"(%15, %15) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          "tf.Yield"(%22) : (tensor<12x2xi32>) -> ()
        }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
        %19 = "tf.ReadVariableOp"(%arg19) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %20 = "tf.ReadVariableOp"(%arg12) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
        %21 = "tf.AddV2"(%12, %16) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
        tf_device.return %10, %21 : tensor<12x2xi32>, tensor<12x2xi32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 1 : i64} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
      tf_device.return %6#0, %6#1 : tensor<12x2xi32>, tensor<12x2xi32>
    }
    %5 = "tf.AddV2"(%4#4, %4#0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %1, %2, %4#0, %4#1, %4#2, %4#3, %4#4, %4#5, %5, %4#6, %4#7, %4#8, %4#9, %4#10, %4#11 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
