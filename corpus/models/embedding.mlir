// -----// IR Dump After DTensorPropagateDefaultLayout (dtensor-propagate-default-layout) ('func.func' operation: @main) //----- //
module attributes {dtensor.all_reduce_combiner.num_ops_in_group = 0 : i64, dtensor.all_reduce_combiner.topological_distance = 0 : i64, dtensor.cache_key = "_3487455288143748028_2883389625574497342", dtensor.eager_operation_name = "__inference_step_78", tf._default_mesh = "|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3xi32> {tf._layout = "sharding_specs:batch,unsharded, mesh:|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg2: tensor<4xi32> {tf._layout = "sharding_specs:batch, mesh:|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg3: tensor<*x!tf_type.resource<tensor<12x4xf32>>> {tf._layout = "sharding_specs:vocab,unsharded, mesh:|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}) -> tensor<f32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0,op_input_1,op_input_2", outputs = "op_output_0"}} {
    %0 = "tf.DTensorLayout"(%arg3) <{global_shape = #tf_type.shape<12x4>, layout = #dtensor.layout<sharding_specs:vocab,unsharded, mesh:|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 3 : i64} : (tensor<*x!tf_type.resource<tensor<12x4xf32>>>) -> tensor<*x!tf_type.resource<tensor<12x4xf32>>>
    %1 = "tf.DTensorLayout"(%arg2) <{global_shape = #tf_type.shape<4>, layout = #dtensor.layout<sharding_specs:batch, mesh:|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 2 : i64} : (tensor<4xi32>) -> tensor<4xi32>
    %2 = "tf.DTensorLayout"(%arg1) <{global_shape = #tf_type.shape<4x3>, layout = #dtensor.layout<sharding_specs:batch,unsharded, mesh:|batch=2,vocab=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 1 : i64} : (tensor<4x3xi32>) -> tensor<4x3xi32>
    %3 = "tf.StatefulPartitionedCall"(%2, %1, %0) <{config = "", config_proto = "", executor_type = "", f = @__inference_step_780}> {device = ""} : (tensor<4x3xi32>, tensor<4xi32>, tensor<*x!tf_type.resource<tensor<12x4xf32>>>) -> tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @__inference_step_780(%arg0: tensor<4x3xi32> {tf._user_specified_name = "words"}, %arg1: tensor<4xi32> {tf._user_specified_name = "labels"}, %arg2: tensor<*x!tf_type.resource<tensor<12x4xf32>>> {tf._user_specified_name = "resource"}) -> tensor<f32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_3 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_5 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_6 = "tf.Const"() <{value = dense<4.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_7 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_8 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_10 = "tf.Const"() <{value = dense<[4, 1, 4]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_11 = "tf.Const"() <{value = dense<[12, 4]> : tensor<2xi32>}> {_class = ["loc:@Identity"], device = ""} : () -> tensor<2xi32>
    %0 = "tf.StridedSlice"(%cst_11, %cst, %cst_0, %cst_1) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {device = ""} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
    %cst_12 = "tf.Const"() <{value = dense<12> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %1 = "tf.ExpandDims"(%cst_12, %cst_8) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<1xi32>
    %cst_13 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_14 = "tf.Const"() <{value = dense<[1, 3, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_15 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_16 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_17 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_18 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %2 = "tf.StridedSlice"(%cst_11, %cst_16, %cst_17, %cst_18) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> {device = ""} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %3 = "tf.ConcatV2"(%1, %2, %cst_15) {device = ""} : (tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<2xi32>
    %cst_19 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_20 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %4 = "tf.Reshape"(%cst_20, %cst_9) {device = ""} : (tensor<f32>, tensor<1xi32>) -> tensor<1xf32>
    %5 = "tf.Tile"(%4, %cst_5) {device = ""} : (tensor<1xf32>, tensor<1xi32>) -> tensor<4xf32>
    %6 = "tf.RealDiv"(%5, %cst_6) {device = ""} : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %7 = "tf.ExpandDims"(%6, %cst_13) {device = ""} : (tensor<4xf32>, tensor<i32>) -> tensor<4x1xf32>
    %8 = "tf.ReadVariableOp"(%arg2) {device = ""} : (tensor<*x!tf_type.resource<tensor<12x4xf32>>>) -> tensor<12x4xf32>
    %9 = "tf.Identity"(%8) {device = ""} : (tensor<12x4xf32>) -> tensor<12x4xf32>
    %10 = "tf.GatherV2"(%9, %arg0, %cst_3) <{batch_dims = 0 : i64}> {device = ""} : (tensor<12x4xf32>, tensor<4x3xi32>, tensor<i32>) -> tensor<4x3x4xf32>
    %11 = "tf.Mean"(%10, %cst_4) <{keep_dims = false}> {device = ""} : (tensor<4x3x4xf32>, tensor<i32>) -> tensor<4x4xf32>
    %12 = "tf.MatMul"(%11, %9) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = true}> {device = ""} : (tensor<4x4xf32>, tensor<12x4xf32>) -> tensor<4x12xf32>
    %loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%12, %arg1) {device = ""} : (tensor<4x12xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4x12xf32>)
    %13 = "tf.Mean"(%loss, %cst_2) <{keep_dims = false}> {device = ""} : (tensor<4xf32>, tensor<1xi32>) -> tensor<f32>
    %14 = "tf.Mul"(%backprop, %7) {device = ""} : (tensor<4x12xf32>, tensor<4x1xf32>) -> tensor<4x12xf32>
    %15 = "tf.MatMul"(%14, %9) <{grad_a = true, grad_b = false, transpose_a = false, transpose_b = false}> {device = ""} : (tensor<4x12xf32>, tensor<12x4xf32>) -> tensor<4x4xf32>
    %16 = "tf.Reshape"(%15, %cst_10) {device = ""} : (tensor<4x4xf32>, tensor<3xi32>) -> tensor<4x1x4xf32>
    %17 = "tf.Tile"(%16, %cst_14) {device = ""} : (tensor<4x1x4xf32>, tensor<3xi32>) -> tensor<4x3x4xf32>
    %18 = "tf.RealDiv"(%17, %cst_7) {device = ""} : (tensor<4x3x4xf32>, tensor<f32>) -> tensor<4x3x4xf32>
    %19 = "tf.Reshape"(%18, %3) {device = ""} : (tensor<4x3x4xf32>, tensor<2xi32>) -> tensor<12x4xf32>
    %20 = "tf.MatMul"(%14, %11) <{grad_a = false, grad_b = true, transpose_a = true, transpose_b = false}> {device = ""} : (tensor<4x12xf32>, tensor<4x4xf32>) -> tensor<12x4xf32>
    %21 = "tf.Reshape"(%arg0, %1) {device = ""} : (tensor<4x3xi32>, tensor<1xi32>) -> tensor<12xi32>
    %22 = "tf.UnsortedSegmentSum"(%19, %21, %0) {device = ""} : (tensor<12x4xf32>, tensor<12xi32>, tensor<i32>) -> tensor<12x4xf32>
    %23 = "tf.AddN"(%20, %22) {device = ""} : (tensor<12x4xf32>, tensor<12x4xf32>) -> tensor<12x4xf32>
    %24 = "tf.Mul"(%23, %cst_19) {device = ""} : (tensor<12x4xf32>, tensor<f32>) -> tensor<12x4xf32>
    "tf.AssignSubVariableOp"(%arg2, %24) {device = ""} : (tensor<*x!tf_type.resource<tensor<12x4xf32>>>, tensor<12x4xf32>) -> ()
    "tf.NoOp"() {device = ""} : () -> ()
    %25 = "tf.Identity"(%13) {device = ""} : (tensor<f32>) -> tensor<f32>
    return %25 : tensor<f32>
  }
}


