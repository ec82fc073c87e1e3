module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<i1>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<i1>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Maximum"(%arg1, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.IfRegion"(%arg2) ({
      %12 = "tf.AddV2"(%0, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
    }, {
      %12 = "tf.Sub"(%0, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg3, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %2 = "tf.Maximum"(%arg1, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg3, %1) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %3 = "tf.ReadVariableOp"(%arg4) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %4 = "tf.Minimum"(%0, %3) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.IfRegion"(%arg5) ({
      %12 = "tf.AddV2"(%2, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
    }, {
      %12 = "tf.Sub"(%2, %arg1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%12) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %6 = "tf.Neg"(%2) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %7 = "tf.Minimum"(%6, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.ReadVariableOp"(%arg6) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %9 = "tf.Neg"(%1) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.Minimum"(%2, %5) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.Neg"(%10) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %6, %7, %9, %11 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<i1>, %arg3: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<i1>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0:3 = "tf_device.cluster"() ({
      %5 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %6 = "tf.IfRegion"(%arg2) ({
        %13 = "tf_device.cluster"() ({
          %14 = "tf.AddV2"(%5, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %14 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
      }, {
        %13 = "tf_device.cluster"() ({
          %14 = "tf.Sub"(%5, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %14 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
      }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
      "tf.AssignAddVariableOp"(%arg3, %arg1) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
      %7 = "tf.Maximum"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.AssignAddVariableOp"(%arg3, %6) : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
      %8 = "tf.ReadVariableOp"(%arg4) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %9 = "tf.Minimum"(%5, %8) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      %10 = "tf.IfRegion"(%arg5) ({
        %13 = "tf_device.cluster"() ({
          %14 = "tf.AddV2"(%7, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %14 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
      }, {
        %13 = "tf_device.cluster"() ({
          %14 = "tf.Sub"(%7, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
          tf_device.return %14 : tensor<12x2xi32>
        }) {allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> tensor<12x2xi32>
        "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
      }) {is_stateless = true} : (tensor<i1>) -> tensor<12x2xi32>
      %11 = "tf.ReadVariableOp"(%arg6) : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
      %12 = "tf.Minimum"(%7, %10) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      tf_device.return %6, %7, %12 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
    }) {_replication_info = "__no_replication_cluster", _xla_compile_device_type = "TPU", allow_soft_placement = true, device_assignment = [], num_cores_per_replica = 1 : i32, step_marker_location = "", topology = "", use_spmd_for_xla_partitioning = false} : () -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>)
    %1 = "tf.Neg"(%0#1) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %2 = "tf.Minimum"(%1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %3 = "tf.Neg"(%0#0) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Neg"(%0#2) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %1, %2, %3, %4 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}
