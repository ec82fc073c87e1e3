// -----// IR Dump After Inliner (inline) ('builtin.module' operation) //----- //
module attributes {dtensor.all_reduce_combiner.num_ops_in_group = 0 : i64, dtensor.all_reduce_combiner.topological_distance = 0 : i64, dtensor.cache_key = "_4848112802354109781_4925657390442434972", dtensor.eager_operation_name = "__inference_reverse_11", tf._default_mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<i32> [unknown], %arg1: tensor<4xf64> {tf._layout = "sharding_specs:x, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf._mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"} [unknown]) -> tensor<4xf64> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0", outputs = "op_output_0"}} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32> [unknown]
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32> [unknown]
    %0 = "tf.DTensorLayout"(%arg1) <{global_shape = #tf_type.shape<4>, layout = #dtensor.layout<sharding_specs:x, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1>}> {dtensor.from_arg_index = 1 : i64} : (tensor<4xf64>) -> tensor<4xf64> [unknown]
    %1 = "tf.StridedSlice"(%0, %cst, %cst, %cst_0) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> {device = ""} : (tensor<4xf64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xf64> ["StridedSlice:", "strided_slice@__inference_reverse_11"(corpus/programs/reverse.py:12:1)
 at corpus/programs/reverse.py:9:1]
 at ["StatefulPartitionedCall:", "eager_operation"]
    %2 = "tf.Identity"(%1) {device = ""} : (tensor<4xf64>) -> tensor<4xf64> ["Identity:", "Identity@__inference_reverse_11"(corpus/programs/reverse.py:12:1)]
 at ["StatefulPartitionedCall:", "eager_operation"]
    return %2 : tensor<4xf64> [unknown]
  } [unknown]
} [unknown]

