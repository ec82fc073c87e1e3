// -----// IR Dump After DTensorSPMDExpansion (dtensor-spmd-expansion) ('builtin.module' operation) //----- //
module attributes {dtensor.cache_key = "_1033822121654855601_6405237869989196327", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 1205 : i32}} {
  func.func @main(%arg0: tensor<i32> {tf._global_shape = #tf_type.shape<>}, %arg1: tensor<2x3xf32> {tf._global_shape = #tf_type.shape<4x3>, tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf._mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}) -> (tensor<3xi32> {tf._global_shape = #tf_type.shape<3>}) attributes {tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0", outputs = "op_output_0"}} {
    %0 = "tf_device.cluster"() ({
      %cst = "tf.Const"() {_global_shape = [#tf_type.shape<>], _layout = ["sharding_specs: mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"], device = "", value = dense<0> : tensor<i32>} : () -> tensor<i32>
      %cst_0 = "tf.Const"() {_global_shape = [#tf_type.shape<>], _layout = ["sharding_specs: mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"], device = "", value = dense<1> : tensor<i32>} : () -> tensor<i32>
      %1 = "tf.Sum"(%arg1, %cst) {_global_shape = [#tf_type.shape<3>], device = "", keep_dims = false} : (tensor<2x3xf32>, tensor<i32>) -> tensor<3xf32>
      %cst_1 = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
      %2 = "tf.DTensorAllReduce"(%1, %cst_1) {_layout = ["sharding_specs:unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"], device_type = "/job:localhost/replica:0/task:0/device:CPU", reduce_op = "Add"} : (tensor<3xf32>, tensor<1x2xi32>) -> tensor<3xf32>
      %3 = "tf.Cast"(%2) {Truncate = false, _global_shape = [#tf_type.shape<3>], _layout = ["sharding_specs:unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"], device = ""} : (tensor<3xf32>) -> tensor<3xi32>
      %4 = "tf.AddV2"(%3, %cst_0) {_global_shape = [#tf_type.shape<3>], _layout = ["sharding_specs:unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"], device = ""} : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
      %5 = "tf.Identity"(%4) {_global_shape = [#tf_type.shape<3>], _layout = ["sharding_specs:unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"], device = ""} : (tensor<3xi32>) -> tensor<3xi32>
      tf_device.return {_layout = []} %5 : tensor<3xi32>
    }) {_mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"} : () -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
}


