module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.ReadVariableOp"(%arg2) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.IfRegion"(%arg3) ({
      %11 = "tf.AddV2"(%1, %0) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }, {
      %11 = "tf.Sub"(%1, %0) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %3 = "tf.ReadVariableOp"(%arg4) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %5 = "tf.Neg"(%2) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %6 = "tf.IfRegion"(%arg5) ({
      %11 = "tf.AddV2"(%0, %2) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }, {
      %11 = "tf.Sub"(%0, %2) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%11) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %7 = "tf.Sub"(%6, %0) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.Sub"(%4, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %9 = "tf.Minimum"(%6, %7) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.Neg"(%9) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %4, %5, %8, %10 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<i1>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %2 = "tf.Sub"(%1, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3:2 = "tf_device.cluster"() ({
      %6 = "tf.ReadVariableOp"(%arg2) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %7 = "tf.IfRegion"(%arg3) ({
        %12 = "tf_device.cluster"() ({
          %13 = "tf.AddV2"(%6, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %13 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
      }, {
        %12 = "tf_device.cluster"() ({
          %13 = "tf.Sub"(%6, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %13 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
      }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
      %8 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %9 = "tf.IfRegion"(%arg5) ({
        %12 = "tf_device.cluster"() ({
          %13 = "tf.AddV2"(%0, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %13 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
      }, {
        %12 = "tf_device.cluster"() ({
          %13 = "tf.Sub"(%0, %7) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %13 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
      }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
      %10 = "tf.Sub"(%9, %0) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %11 = "tf.Minimum"(%9, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %7, %11 : tensor<12x2xi32>, tensor<12x2xi32>
    }) {_replication_info = "__no_replication_cluster", _xla_compile_device_type = "TPU", allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> (tensor<12x2xi32>, tensor<12x2xi32>)
    "tf.AssignVariableOp"(%arg2, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %4 = "tf.Neg"(%3#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.Neg"(%3#1) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %1, %4, %2, %5 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
