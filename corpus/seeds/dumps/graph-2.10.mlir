// -----// IR Dump After ExecutorDialectToFunctionalPass (tf-executor-to-functional-conversion) ('func.func' operation: @main) //----- //
module attributes {dtensor.cache_key = "_1033822121654855601_6405237869989196327", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 1205 : i32}} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf._mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}) -> tensor<3xi32> attributes {tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0", outputs = "op_output_0"}} {
    %0 = "tf.StatefulPartitionedCall"(%arg1) {config = "", config_proto = "", device = "", executor_type = "", f = @__inference_count_130} : (tensor<4x3xf32>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  func.func private @__inference_count_130(%arg0: tensor<4x3xf32> {tf._user_specified_name = "a"}) -> tensor<3xi32> attributes {tf._construction_context = "kEagerRuntime"} {
    %0 = tf_executor.graph {
      %outputs, %control = tf_executor.island wraps "tf.Const"() {device = "", value = dense<0> : tensor<i32>} : () -> tensor<i32>
      %outputs_0, %control_1 = tf_executor.island wraps "tf.Sum"(%arg0, %outputs) {device = "", keep_dims = false} : (tensor<4x3xf32>, tensor<i32>) -> tensor<3xf32>
      %outputs_2, %control_3 = tf_executor.island wraps "tf.Cast"(%outputs_0) {Truncate = false, device = ""} : (tensor<3xf32>) -> tensor<3xi32>
      %outputs_4, %control_5 = tf_executor.island wraps "tf.Const"() {device = "", value = dense<1> : tensor<i32>} : () -> tensor<i32>
      %outputs_6, %control_7 = tf_executor.island wraps "tf.AddV2"(%outputs_2, %outputs_4) {device = ""} : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
      %outputs_8, %control_9 = tf_executor.island wraps "tf.Identity"(%outputs_6) {device = ""} : (tensor<3xi32>) -> tensor<3xi32>
      tf_executor.fetch %outputs_8 : tensor<3xi32>
    }
    return %0 : tensor<3xi32>
  }
}


