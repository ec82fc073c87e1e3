// -----// IR Dump After DTensorPropagateDefaultLayout (dtensor-propagate-default-layout) ('func.func' operation: @__inference_step_810) //----- //
module attributes {dtensor.all_reduce_combiner.num_ops_in_group = 0 : i64, dtensor.all_reduce_combiner.topological_distance = 0 : i64, dtensor.cache_key = "_5861362858764297349_3712594651189395593", dtensor.eager_operation_name = "__inference_step_81", tf._default_mesh = "|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x3x6xf32> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg2: tensor<*x!tf_type.resource<tensor<6x4xf32>>> {tf._layout = "sharding_specs:unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg3: tensor<*x!tf_type.resource<tensor<4x6x6xf32>>> {tf._layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}) -> tensor<f32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0,op_input_1,op_input_2", outputs = "op_output_0"}} {
    %0 = "tf.DTensorLayout"(%arg3) <{global_shape = #tf_type.shape<4x6x6>, layout = #dtensor.layout<sharding_specs:x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 3 : i64} : (tensor<*x!tf_type.resource<tensor<4x6x6xf32>>>) -> tensor<*x!tf_type.resource<tensor<4x6x6xf32>>>
    %1 = "tf.DTensorLayout"(%arg2) <{global_shape = #tf_type.shape<6x4>, layout = #dtensor.layout<sharding_specs:unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 2 : i64} : (tensor<*x!tf_type.resource<tensor<6x4xf32>>>) -> tensor<*x!tf_type.resource<tensor<6x4xf32>>>
    %2 = "tf.DTensorLayout"(%arg1) <{global_shape = #tf_type.shape<4x3x6>, layout = #dtensor.layout<sharding_specs:x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 1 : i64} : (tensor<4x3x6xf32>) -> tensor<4x3x6xf32>
    %3 = "tf.StatefulPartitionedCall"(%2, %1, %0) <{config = "", config_proto = "", executor_type = "", f = @__inference_step_810}> {device = ""} : (tensor<4x3x6xf32>, tensor<*x!tf_type.resource<tensor<6x4xf32>>>, tensor<*x!tf_type.resource<tensor<4x6x6xf32>>>) -> tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @__inference_step_810(%arg0: tensor<4x3x6xf32> {tf._user_specified_name = "tokens"}, %arg1: tensor<*x!tf_type.resource<tensor<6x4xf32>>> {tf._user_specified_name = "resource"}, %arg2: tensor<*x!tf_type.resource<tensor<4x6x6xf32>>> {tf._user_specified_name = "resource"}) -> tensor<f32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_0 = "tf.Const"() <{value = dense<[0, 1, 2]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %0 = "tf.ReadVariableOp"(%arg2) {device = ""} : (tensor<*x!tf_type.resource<tensor<4x6x6xf32>>>) -> tensor<4x6x6xf32>
    %1 = "tf.ReadVariableOp"(%arg1) {device = ""} : (tensor<*x!tf_type.resource<tensor<6x4xf32>>>) -> tensor<6x4xf32>
    %cst_1 = "tf.Const"() <{value = dense<[4, 3, 6]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_2 = "tf.Const"() <{value = dense<7.200000e+01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<1> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_5 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_6 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_7 = "tf.Const"() <{value = dense<4> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_8 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_9 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_10 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %2 = "tf.Reshape"(%cst_10, %cst_3) {device = ""} : (tensor<f32>, tensor<3xi32>) -> tensor<1x1x1xf32>
    %3 = "tf.Tile"(%2, %cst_1) {device = ""} : (tensor<1x1x1xf32>, tensor<3xi32>) -> tensor<4x3x6xf32>
    %4 = "tf.RealDiv"(%3, %cst_2) {_has_manual_control_dependencies = true, device = ""} : (tensor<4x3x6xf32>, tensor<f32>) -> tensor<4x3x6xf32>
    %cst_11 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %5 = "tf.Einsum"(%arg0, %1) <{equation = "gtd,de->gte"}> {device = ""} : (tensor<4x3x6xf32>, tensor<6x4xf32>) -> tensor<4x3x4xf32>
    %6 = "tf.Softmax"(%5) {device = ""} : (tensor<4x3x4xf32>) -> tensor<4x3x4xf32>
    %7 = "tf.ArgMax"(%6, %cst) {device = ""} : (tensor<4x3x4xf32>, tensor<i32>) -> tensor<4x3xi64>
    %8 = "tf.OneHot"(%7, %cst_7, %cst_9, %cst_8) <{axis = -1 : i64}> {device = ""} : (tensor<4x3xi64>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<4x3x4xf32>
    %9 = "tf.Mul"(%6, %8) {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x4xf32>) -> tensor<4x3x4xf32>
    %10 = "tf.Einsum"(%8, %arg0) <{equation = "gte,gtd->egtd"}> {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %11 = "tf.Relayout"(%10) <{layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}> {device = "/job:localhost/replica:0/task:0/device:CUSTOM:0"} : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %12 = "tf.DTensorLayout"(%11) <{global_shape = #tf_type.shape<4x4x3x6>, layout = #dtensor.layout<sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %13 = "tf.Relayout"(%12) <{layout = "sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}> {device = "/job:localhost/replica:0/task:0/device:CUSTOM:0"} : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %14 = "tf.DTensorLayout"(%13) <{global_shape = #tf_type.shape<4x4x3x6>, layout = #dtensor.layout<sharding_specs:x,unsharded,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %15 = "tf.Einsum"(%14, %0) <{equation = "egtd,edf->egtf"}> {device = ""} : (tensor<4x4x3x6xf32>, tensor<4x6x6xf32>) -> tensor<4x4x3x6xf32>
    %16 = "tf.Tanh"(%15) {device = ""} : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %17 = "tf.Relayout"(%16) <{layout = "sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}> {device = "/job:localhost/replica:0/task:0/device:CUSTOM:0"} : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %18 = "tf.DTensorLayout"(%17) <{global_shape = #tf_type.shape<4x4x3x6>, layout = #dtensor.layout<sharding_specs:unsharded,x,unsharded,unsharded, mesh:|x=4|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> : (tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %19 = "tf.Einsum"(%9, %18) <{equation = "gte,egtf->gtf"}> {device = ""} : (tensor<4x3x4xf32>, tensor<4x4x3x6xf32>) -> tensor<4x3x6xf32>
    %20 = "tf.Square"(%19) {device = ""} : (tensor<4x3x6xf32>) -> tensor<4x3x6xf32>
    %21 = "tf.Mean"(%20, %cst_0) <{keep_dims = false}> {device = ""} : (tensor<4x3x6xf32>, tensor<3xi32>) -> tensor<f32>
    %22 = "tf.Mul"(%19, %cst_11) {device = ""} : (tensor<4x3x6xf32>, tensor<f32>) -> tensor<4x3x6xf32>
    %23 = "tf.Mul"(%22, %4) {device = ""} : (tensor<4x3x6xf32>, tensor<4x3x6xf32>) -> tensor<4x3x6xf32>
    %24 = "tf.Einsum"(%23, %9) <{equation = "gtf,gte->egtf"}> {device = ""} : (tensor<4x3x6xf32>, tensor<4x3x4xf32>) -> tensor<4x4x3x6xf32>
    %25 = "tf.RelayoutLike"(%24, %16) {_has_manual_control_dependencies = true, device = ""} : (tensor<4x4x3x6xf32>, tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %26 = "tf.TanhGrad"(%16, %25) {device = ""} : (tensor<4x4x3x6xf32>, tensor<4x4x3x6xf32>) -> tensor<4x4x3x6xf32>
    %27 = "tf.Einsum"(%26, %14) <{equation = "egtf,egtd->edf"}> {device = ""} : (tensor<4x4x3x6xf32>, tensor<4x4x3x6xf32>) -> tensor<4x6x6xf32>
    %28 = "tf.Mul"(%27, %cst_6) {device = ""} : (tensor<4x6x6xf32>, tensor<f32>) -> tensor<4x6x6xf32>
    "tf.AssignSubVariableOp"(%arg2, %28) {device = ""} : (tensor<*x!tf_type.resource<tensor<4x6x6xf32>>>, tensor<4x6x6xf32>) -> ()
    %29 = "tf.Einsum"(%23, %18) <{equation = "gtf,egtf->gte"}> {device = ""} : (tensor<4x3x6xf32>, tensor<4x4x3x6xf32>) -> tensor<4x3x4xf32>
    %30 = "tf.Mul"(%29, %8) {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x4xf32>) -> tensor<4x3x4xf32>
    %31 = "tf.Mul"(%30, %6) {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x4xf32>) -> tensor<4x3x4xf32>
    %32 = "tf.Sum"(%31, %cst_4) <{keep_dims = true}> {device = ""} : (tensor<4x3x4xf32>, tensor<i32>) -> tensor<4x3x1xf32>
    %33 = "tf.Sub"(%30, %32) {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x1xf32>) -> tensor<4x3x4xf32>
    %34 = "tf.Mul"(%33, %6) {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x4xf32>) -> tensor<4x3x4xf32>
    %35 = "tf.Einsum"(%34, %arg0) <{equation = "gte,gtd->de"}> {device = ""} : (tensor<4x3x4xf32>, tensor<4x3x6xf32>) -> tensor<6x4xf32>
    %36 = "tf.Mul"(%35, %cst_5) {device = ""} : (tensor<6x4xf32>, tensor<f32>) -> tensor<6x4xf32>
    "tf.AssignSubVariableOp"(%arg1, %36) {device = ""} : (tensor<*x!tf_type.resource<tensor<6x4xf32>>>, tensor<6x4xf32>) -> ()
    "tf.NoOp"() {device = ""} : () -> ()
    %37 = "tf.Identity"(%21) {device = ""} : (tensor<f32>) -> tensor<f32>
    return %37 : tensor<f32>
  }
}


