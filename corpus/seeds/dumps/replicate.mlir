module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xf32>, %arg2: tensor<12x2xf32>, %arg3: tensor<12x2xf32>, %arg4: tensor<12x2xf32>, %arg5: tensor<12x2xf32>, %arg6: tensor<12x2xf32>, %arg7: tensor<12x2xf32>, %arg8: tensor<12x2xf32>, %arg9: tensor<!tf_type.resource<tensor<12x2xf32>>>) -> (tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>) {
    %cst = "tf.Const"() <{value = dense<[[0, 3], [1, 5], [2, 0], [3, 4], [4, 6], [5, 2], [6, 1]]> : tensor<7x2xi32>}> : () -> tensor<7x2xi32>
    "tf.AssignAddVariableOp"(%arg9, %arg1) : (tensor<!tf_type.resource<tensor<12x2xf32>>>, tensor<12x2xf32>) -> ()
    %cst_0 = "tf.Const"() <{value = dense<[[0, 0], [1, 4], [2, 3], [3, 1], [4, 5], [5, 2], [6, 6]]> : tensor<7x2xi32>}> : () -> tensor<7x2xi32>
    %0:7 = tf_device.replicate([%arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg10: tensor<12x2xf32>, [%arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8] as %arg11: tensor<12x2xf32>) {n = 7 : i32} {
      %2 = "tf.TPUPartitionedInput"(%arg10, %arg11) <{partition_dim = -1 : i64}> : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
      %3 = "tf_device.cluster"() ({
        %4 = "tf.CollectivePermute"(%2, %cst) : (tensor<12x2xf32>, tensor<7x2xi32>) -> tensor<12x2xf32>
        %5 = "tf.CollectivePermute"(%4, %cst_0) : (tensor<12x2xf32>, tensor<7x2xi32>) -> tensor<12x2xf32>
        %6 = "tf.Minimum"(%2, %5) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %6 : tensor<12x2xf32>
      }) {_replication_info = "cluster1", _xla_compile_device_type = "TPU", num_cores_per_replica = 2 : i64} : () -> tensor<12x2xf32>
      tf_device.return %3 : tensor<12x2xf32>
    }
    %1:2 = tf_device.replicate(%arg9 as %arg10: tensor<!tf_type.resource<tensor<12x2xf32>>>) {n = 2 : i32} {
      %2 = "tf_device.cluster"() ({
        %3 = "tf.ReadVariableOp"(%arg10) : (tensor<!tf_type.resource<tensor<12x2xf32>>>) -> tensor<12x2xf32>
        %4 = "tf.Minimum"(%3, %3) : (tensor<12x2xf32>, tensor<12x2xf32>) -> tensor<12x2xf32>
        tf_device.return %4 : tensor<12x2xf32>
      }) {_replication_info = "cluster2", _xla_compile_device_type = "TPU", num_cores_per_replica = 4 : i64} : () -> tensor<12x2xf32>
      tf_device.return %2 : tensor<12x2xf32>
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %1#0, %1#1 : tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>, tensor<12x2xf32>
  }
}

