module {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<12x2xi32>, %arg2: tensor<12x2xi32>, %arg3: tensor<i1>, %arg4: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg5: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg6: tensor<!tf_type.resource<tensor<12x2xi32>>>, %arg7: tensor<i1>, %arg8: tensor<12x2xi32>) -> (tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>) {
    %0 = "tf.Sub"(%arg1, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %1 = "tf.IfRegion"(%arg3) ({
      %13 = "tf.AddV2"(%arg2, %arg2) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
    }, {
      %13 = "tf.Sub"(%arg2, %arg2) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %2 = "tf.Minimum"(%1, %1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    "tf.AssignAddVariableOp"(%arg4, %arg2) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %3 = "tf.AddV2"(%arg2, %2) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %4 = "tf.Maximum"(%arg2, %1) {_xla_compile_device_type = "CPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %5 = "tf.ReadVariableOp"(%arg5) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    %6 = "tf.ReadVariableOp"(%arg6) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>) -> tensor<12x2xi32>
    "tf.AssignVariableOp"(%arg4, %2) {_xla_compile_device_type = "TPU"} : (tensor<!tf_type.resource<tensor<12x2xi32>>>, tensor<12x2xi32>) -> ()
    %7 = "tf.Neg"(%5) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    %8 = "tf.IfRegion"(%arg7) ({
      %13 = "tf.AddV2"(%6, %1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
    }, {
      %13 = "tf.Sub"(%6, %1) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
      "tf.Yield"(%13) : (tensor<12x2xi32>) -> ()
    }) {is_stateless = true, _xla_compile_device_type = "TPU"} : (tensor<i1>) -> tensor<12x2xi32>
    %9 = "tf.AddV2"(%7, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %10 = "tf.Maximum"(%7, %arg1) : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %11 = "tf.Maximum"(%3, %3) {_xla_compile_device_type = "TPU"} : (tensor<12x2xi32>, tensor<12x2xi32>) -> tensor<12x2xi32>
    %12 = "tf.Neg"(%11) : (tensor<12x2xi32>) -> tensor<12x2xi32>
    return %0, %7, %9, %10, %12 : tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>, tensor<12x2xi32>
  }
}


// ----- TensorFlow 2.10.0
// refused: -:2:3: error: found different '_xla_compile_device_type' attribute values (CPU,TPU) in same block which is not supported
