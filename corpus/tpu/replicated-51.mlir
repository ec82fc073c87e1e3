module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<i1>, %arg5: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg6: tensor<i1>, %arg7: tensor<12x2xf32>, %arg8: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>, %arg11: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %0 = "tf.TPUReplicatedInput"(%arg2, %arg3) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %1 = "tf.IfRegion"(%arg4) ({
      %25 = "tf.AddV2"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }, {
      %25 = "tf.Sub"(%0, %0) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %2 = "tf.TPUReplicatedInput"(%arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %3 = "tf.Sub"(%0, %1) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %4 = "tf.ReadVariableOp"(%arg5) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %5 = "tf.Identity"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    "tf.AssignAddVariableOp"(%5, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %6 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %7 = "tf.TPUReplicatedInput"(%arg1, %arg1) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %cst = "tf.Const"() {value = dense<[[2, 0], [1, 3]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
    %8 = "tf.AllToAll"(%6, %cst) {concat_dimension = 0 : i64, split_count = 2 : i64, split_dimension = 0 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<2x2xi32>) -> tensor<12x2xf32>
    "tf.AssignVariableOp"(%arg5, %6) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %9 = "tf.IfRegion"(%arg6) ({
      %25 = "tf.AddV2"(%8, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }, {
      %25 = "tf.Sub"(%8, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      "tf.Yield"(%25) : (tensor<12x2xf32>) -> ()
    }) {is_stateless = true, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xf32>
    %10 = "tf.TPUReplicatedInput"(%arg7) {is_mirrored_variable = false, is_packed = true} : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %11 = "tf.Minimum"(%6, %arg1) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %12 = "tf.Sub"(%9, %8) {_xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %13 = "tf.TPUReplicatedInput"(%arg1, %11) {is_mirrored_variable = false, is_packed = false} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %14 = "tf.Sub"(%13, %13) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %15 = "tf.ReadVariableOp"(%arg5) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %16 = "tf.Maximum"(%8, %8) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %17 = "tf.TPUReplicatedInput"(%arg8, %arg9, %arg10, %arg11) {is_mirrored_variable = false, is_packed = false} : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<!tf_type.resource<tensor<12x2xf32>>>
    %18 = "tf.ReadVariableOp"(%17) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
    %19 = "tf.Sub"(%8, %6) {_replication_info = "cluster1", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %20:4 = "tf.TPUReplicatedOutput"(%19) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>)
    %21 = "tf.Minimum"(%1, %2) {_replication_info = "cluster2", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %22 = "tf.Neg"(%21) : (tensor<12x2xf32>) -> tensor<12x2xf32>
    %23 = "tf.Minimum"(%13, %13) {_replication_info = "cluster3", _xla_compile_device_type = "TPU"} : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
    %24:2 = "tf.TPUReplicatedOutput"(%23) : (tensor<12x2xf32>) -> (tensor<12x2xf32>, tensor<12x2xf32>)
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 4 : i64, _replication_info = "cluster1", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, _replication_info = "cluster2", _xla_compile_device_type = "TPU"} : () -> ()
    "tf.TPUReplicateMetadata"() {num_cores_per_replica = 4 : i64, num_replicas = 2 : i64, _replication_info = "cluster3", _xla_compile_device_type = "TPU"} : () -> ()
    return %6, %11, %15, %20#0, %20#1, %20#2, %20#3, %22, %24#0, %24#1 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}


// ----- TensorFlow 2.10.0
// refused: -:2:3: error: found mixed replicated and non-replicated compiled ops in same block which is not supported
