// -----// IR Dump After DTensorPropagateDefaultLayout (dtensor-propagate-default-layout) ('func.func' operation: @main) //----- //
module attributes {dtensor.all_reduce_combiner.num_ops_in_group = 0 : i64, dtensor.all_reduce_combiner.topological_distance = 0 : i64, dtensor.cache_key = "_12930137486865740541_6006362657418158089", dtensor.eager_operation_name = "__inference_step_246", tf._default_mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<4x6x8xf32> {tf._layout = "sharding_specs:batch,unsharded,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg2: tensor<4x6x8xf32> {tf._layout = "sharding_specs:batch,unsharded,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg3: tensor<*x!tf_type.resource<tensor<8x2x4xf32>>> {tf._layout = "sharding_specs:unsharded,model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg4: tensor<*x!tf_type.resource<tensor<8x2x4xf32>>> {tf._layout = "sharding_specs:unsharded,model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg5: tensor<*x!tf_type.resource<tensor<8x2x4xf32>>> {tf._layout = "sharding_specs:unsharded,model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg6: tensor<*x!tf_type.resource<tensor<2x4x8xf32>>> {tf._layout = "sharding_specs:model,unsharded,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg7: tensor<*x!tf_type.resource<tensor<8x16xf32>>> {tf._layout = "sharding_specs:unsharded,model, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}, %arg8: tensor<*x!tf_type.resource<tensor<16x8xf32>>> {tf._layout = "sharding_specs:model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3", tf._mesh = "|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3"}) -> tensor<f32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0,op_input_1,op_input_2,op_input_3,op_input_4,op_input_5,op_input_6,op_input_7", outputs = "op_output_0"}} {
    %0 = "tf.DTensorLayout"(%arg8) <{global_shape = #tf_type.shape<16x8>, layout = #dtensor.layout<sharding_specs:model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 8 : i64} : (tensor<*x!tf_type.resource<tensor<16x8xf32>>>) -> tensor<*x!tf_type.resource<tensor<16x8xf32>>>
    %1 = "tf.DTensorLayout"(%arg7) <{global_shape = #tf_type.shape<8x16>, layout = #dtensor.layout<sharding_specs:unsharded,model, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 7 : i64} : (tensor<*x!tf_type.resource<tensor<8x16xf32>>>) -> tensor<*x!tf_type.resource<tensor<8x16xf32>>>
    %2 = "tf.DTensorLayout"(%arg6) <{global_shape = #tf_type.shape<2x4x8>, layout = #dtensor.layout<sharding_specs:model,unsharded,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 6 : i64} : (tensor<*x!tf_type.resource<tensor<2x4x8xf32>>>) -> tensor<*x!tf_type.resource<tensor<2x4x8xf32>>>
    %3 = "tf.DTensorLayout"(%arg5) <{global_shape = #tf_type.shape<8x2x4>, layout = #dtensor.layout<sharding_specs:unsharded,model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 5 : i64} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>) -> tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>
    %4 = "tf.DTensorLayout"(%arg4) <{global_shape = #tf_type.shape<8x2x4>, layout = #dtensor.layout<sharding_specs:unsharded,model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 4 : i64} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>) -> tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>
    %5 = "tf.DTensorLayout"(%arg3) <{global_shape = #tf_type.shape<8x2x4>, layout = #dtensor.layout<sharding_specs:unsharded,model,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 3 : i64} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>) -> tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>
    %6 = "tf.DTensorLayout"(%arg2) <{global_shape = #tf_type.shape<4x6x8>, layout = #dtensor.layout<sharding_specs:batch,unsharded,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 2 : i64} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %7 = "tf.DTensorLayout"(%arg1) <{global_shape = #tf_type.shape<4x6x8>, layout = #dtensor.layout<sharding_specs:batch,unsharded,unsharded, mesh:|batch=2,model=2|0,1,2,3|0,1,2,3|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1,/job:localhost/replica:0/task:0/device:CPU:2,/job:localhost/replica:0/task:0/device:CPU:3>}> {dtensor.from_arg_index = 1 : i64} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %8 = "tf.StatefulPartitionedCall"(%7, %6, %5, %4, %3, %2, %1, %0) <{config = "", config_proto = "", executor_type = "", f = @__inference_step_2460}> {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>, tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>, tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>, tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>, tensor<*x!tf_type.resource<tensor<2x4x8xf32>>>, tensor<*x!tf_type.resource<tensor<8x16xf32>>>, tensor<*x!tf_type.resource<tensor<16x8xf32>>>) -> tensor<f32>
    return %8 : tensor<f32>
  }
  func.func private @__inference_step_2460(%arg0: tensor<4x6x8xf32> {tf._user_specified_name = "x"}, %arg1: tensor<4x6x8xf32> {tf._user_specified_name = "target"}, %arg2: tensor<*x!tf_type.resource<tensor<8x2x4xf32>>> {tf._user_specified_name = "resource"}, %arg3: tensor<*x!tf_type.resource<tensor<8x2x4xf32>>> {tf._user_specified_name = "resource"}, %arg4: tensor<*x!tf_type.resource<tensor<8x2x4xf32>>> {tf._user_specified_name = "resource"}, %arg5: tensor<*x!tf_type.resource<tensor<2x4x8xf32>>> {tf._user_specified_name = "resource"}, %arg6: tensor<*x!tf_type.resource<tensor<8x16xf32>>> {tf._user_specified_name = "resource"}, %arg7: tensor<*x!tf_type.resource<tensor<16x8xf32>>> {tf._user_specified_name = "resource"}) -> tensor<f32> attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %cst = "tf.Const"() <{value = dense<[0, 1, 2]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_4 = "tf.Const"() <{value = dense<9.99999974E-6> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_5 = "tf.Const"() <{value = dense<9.99999974E-6> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %0 = "tf.ReadVariableOp"(%arg3) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>) -> tensor<8x2x4xf32>
    %1 = "tf.ReadVariableOp"(%arg4) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>) -> tensor<8x2x4xf32>
    %2 = "tf.ReadVariableOp"(%arg5) {device = ""} : (tensor<*x!tf_type.resource<tensor<2x4x8xf32>>>) -> tensor<2x4x8xf32>
    %3 = "tf.ReadVariableOp"(%arg6) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x16xf32>>>) -> tensor<8x16xf32>
    %4 = "tf.ReadVariableOp"(%arg7) {device = ""} : (tensor<*x!tf_type.resource<tensor<16x8xf32>>>) -> tensor<16x8xf32>
    %5 = "tf.ReadVariableOp"(%arg2) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>) -> tensor<8x2x4xf32>
    %cst_6 = "tf.Const"() <{value = dense<[4, 6, 8]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_7 = "tf.Const"() <{value = dense<1.920000e+02> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_8 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_9 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_10 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_11 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_12 = "tf.Const"() <{value = dense<1> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_13 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_14 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_15 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_16 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_17 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_18 = "tf.Const"() <{value = dense<[1, 1, 8]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_19 = "tf.Const"() <{value = dense<[1, 1, 8]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_20 = "tf.Const"() <{value = dense<[1, 1, 8]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_21 = "tf.Const"() <{value = dense<[1, 1, 8]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_22 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_23 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_24 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_25 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_26 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_27 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_28 = "tf.Const"() <{value = dense<[4, 6, 1]> : tensor<3xi32>}> {device = ""} : () -> tensor<3xi32>
    %cst_29 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {device = ""} : () -> tensor<1xi32>
    %cst_30 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_31 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_32 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_33 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_34 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_35 = "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_36 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %6 = "tf.Reshape"(%cst_36, %cst_12) {device = ""} : (tensor<f32>, tensor<3xi32>) -> tensor<1x1x1xf32>
    %7 = "tf.Tile"(%6, %cst_6) {device = ""} : (tensor<1x1x1xf32>, tensor<3xi32>) -> tensor<4x6x8xf32>
    %8 = "tf.RealDiv"(%7, %cst_7) {_has_manual_control_dependencies = true, device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %cst_37 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_38 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %9 = "tf.Einsum"(%arg0, %5) <{equation = "btd,dhk->bthk"}> {device = ""} : (tensor<4x6x8xf32>, tensor<8x2x4xf32>) -> tensor<4x6x2x4xf32>
    %10 = "tf.Einsum"(%arg0, %0) <{equation = "btd,dhk->bthk"}> {device = ""} : (tensor<4x6x8xf32>, tensor<8x2x4xf32>) -> tensor<4x6x2x4xf32>
    %11 = "tf.Einsum"(%9, %10) <{equation = "bthk,bshk->bhts"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<4x6x2x4xf32>) -> tensor<4x2x6x6xf32>
    %12 = "tf.RealDiv"(%11, %cst_38) {device = ""} : (tensor<4x2x6x6xf32>, tensor<f32>) -> tensor<4x2x6x6xf32>
    %13 = "tf.Softmax"(%12) {device = ""} : (tensor<4x2x6x6xf32>) -> tensor<4x2x6x6xf32>
    %14 = "tf.Einsum"(%arg0, %1) <{equation = "btd,dhk->bthk"}> {device = ""} : (tensor<4x6x8xf32>, tensor<8x2x4xf32>) -> tensor<4x6x2x4xf32>
    %15 = "tf.Einsum"(%13, %14) <{equation = "bhts,bshk->bthk"}> {device = ""} : (tensor<4x2x6x6xf32>, tensor<4x6x2x4xf32>) -> tensor<4x6x2x4xf32>
    %16 = "tf.Einsum"(%15, %2) <{equation = "bthk,hkd->btd"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<2x4x8xf32>) -> tensor<4x6x8xf32>
    %17 = "tf.AddV2"(%arg0, %16) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %18 = "tf.Mean"(%17, %cst_0) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<i32>) -> tensor<4x6x1xf32>
    %19 = "tf.Sub"(%17, %18) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x1xf32>) -> tensor<4x6x8xf32>
    %20 = "tf.Square"(%19) {device = ""} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %21 = "tf.Mean"(%20, %cst_1) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<i32>) -> tensor<4x6x1xf32>
    %22 = "tf.AddV2"(%21, %cst_4) {device = ""} : (tensor<4x6x1xf32>, tensor<f32>) -> tensor<4x6x1xf32>
    %23 = "tf.Rsqrt"(%22) {device = ""} : (tensor<4x6x1xf32>) -> tensor<4x6x1xf32>
    %24 = "tf.Mul"(%19, %23) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x1xf32>) -> tensor<4x6x8xf32>
    %25 = "tf.Einsum"(%24, %3) <{equation = "btd,df->btf"}> {device = ""} : (tensor<4x6x8xf32>, tensor<8x16xf32>) -> tensor<4x6x16xf32>
    %26 = "tf.Relu"(%25) {device = ""} : (tensor<4x6x16xf32>) -> tensor<4x6x16xf32>
    %27 = "tf.Einsum"(%26, %4) <{equation = "btf,fd->btd"}> {device = ""} : (tensor<4x6x16xf32>, tensor<16x8xf32>) -> tensor<4x6x8xf32>
    %28 = "tf.AddV2"(%24, %27) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %29 = "tf.Mean"(%28, %cst_2) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<i32>) -> tensor<4x6x1xf32>
    %30 = "tf.Sub"(%28, %29) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x1xf32>) -> tensor<4x6x8xf32>
    %31 = "tf.Square"(%30) {device = ""} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %32 = "tf.Mean"(%31, %cst_3) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<i32>) -> tensor<4x6x1xf32>
    %33 = "tf.AddV2"(%32, %cst_5) {device = ""} : (tensor<4x6x1xf32>, tensor<f32>) -> tensor<4x6x1xf32>
    %34 = "tf.Rsqrt"(%33) {device = ""} : (tensor<4x6x1xf32>) -> tensor<4x6x1xf32>
    %35 = "tf.Mul"(%30, %34) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x1xf32>) -> tensor<4x6x8xf32>
    %36 = "tf.Sub"(%35, %arg1) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %37 = "tf.Square"(%36) {device = ""} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %38 = "tf.Mean"(%37, %cst) <{keep_dims = false}> {device = ""} : (tensor<4x6x8xf32>, tensor<3xi32>) -> tensor<f32>
    %39 = "tf.Mul"(%36, %cst_37) {device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %40 = "tf.Mul"(%39, %8) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %41 = "tf.Mul"(%40, %34) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x1xf32>) -> tensor<4x6x8xf32>
    %42 = "tf.Mul"(%30, %40) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %43 = "tf.Sum"(%42, %cst_25) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<1xi32>) -> tensor<4x6x1xf32>
    %44 = "tf.Reshape"(%43, %cst_24) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %45 = "tf.RsqrtGrad"(%34, %44) {device = ""} : (tensor<4x6x1xf32>, tensor<4x6x1xf32>) -> tensor<4x6x1xf32>
    %46 = "tf.Reshape"(%45, %cst_13) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %47 = "tf.Tile"(%46, %cst_18) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x8xf32>
    %48 = "tf.RealDiv"(%47, %cst_8) {_has_manual_control_dependencies = true, device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %cst_39 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %49 = "tf.Mul"(%30, %cst_39) {device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %50 = "tf.Mul"(%48, %49) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %51 = "tf.AddN"(%41, %50) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %52 = "tf.Neg"(%51) {device = ""} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %53 = "tf.Sum"(%52, %cst_29) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<1xi32>) -> tensor<4x6x1xf32>
    %54 = "tf.Reshape"(%53, %cst_28) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %55 = "tf.Reshape"(%54, %cst_14) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %56 = "tf.Tile"(%55, %cst_19) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x8xf32>
    %57 = "tf.RealDiv"(%56, %cst_9) {device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %58 = "tf.AddN"(%51, %57) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %59 = "tf.Einsum"(%58, %4) <{equation = "btd,fd->btf"}> {device = ""} : (tensor<4x6x8xf32>, tensor<16x8xf32>) -> tensor<4x6x16xf32>
    %60 = "tf.ReluGrad"(%59, %26) {device = ""} : (tensor<4x6x16xf32>, tensor<4x6x16xf32>) -> tensor<4x6x16xf32>
    %61 = "tf.Einsum"(%60, %3) <{equation = "btf,df->btd"}> {device = ""} : (tensor<4x6x16xf32>, tensor<8x16xf32>) -> tensor<4x6x8xf32>
    %62 = "tf.AddN"(%58, %61) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %63 = "tf.Mul"(%62, %23) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x1xf32>) -> tensor<4x6x8xf32>
    %64 = "tf.Mul"(%19, %62) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %65 = "tf.Sum"(%64, %cst_23) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<1xi32>) -> tensor<4x6x1xf32>
    %66 = "tf.Reshape"(%65, %cst_22) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %67 = "tf.RsqrtGrad"(%23, %66) {device = ""} : (tensor<4x6x1xf32>, tensor<4x6x1xf32>) -> tensor<4x6x1xf32>
    %68 = "tf.Reshape"(%67, %cst_15) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %69 = "tf.Tile"(%68, %cst_20) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x8xf32>
    %70 = "tf.RealDiv"(%69, %cst_10) {_has_manual_control_dependencies = true, device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %cst_40 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %71 = "tf.Mul"(%19, %cst_40) {device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %72 = "tf.Mul"(%70, %71) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %73 = "tf.AddN"(%63, %72) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %74 = "tf.Neg"(%73) {device = ""} : (tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %75 = "tf.Sum"(%74, %cst_27) <{keep_dims = true}> {device = ""} : (tensor<4x6x8xf32>, tensor<1xi32>) -> tensor<4x6x1xf32>
    %76 = "tf.Reshape"(%75, %cst_26) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %77 = "tf.Reshape"(%76, %cst_16) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x1xf32>
    %78 = "tf.Tile"(%77, %cst_21) {device = ""} : (tensor<4x6x1xf32>, tensor<3xi32>) -> tensor<4x6x8xf32>
    %79 = "tf.RealDiv"(%78, %cst_11) {device = ""} : (tensor<4x6x8xf32>, tensor<f32>) -> tensor<4x6x8xf32>
    %80 = "tf.AddN"(%73, %79) {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x8xf32>) -> tensor<4x6x8xf32>
    %81 = "tf.Einsum"(%80, %2) <{equation = "btd,hkd->bthk"}> {device = ""} : (tensor<4x6x8xf32>, tensor<2x4x8xf32>) -> tensor<4x6x2x4xf32>
    %82 = "tf.Einsum"(%81, %13) <{equation = "bthk,bhts->bshk"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<4x2x6x6xf32>) -> tensor<4x6x2x4xf32>
    %83 = "tf.Einsum"(%82, %arg0) <{equation = "bthk,btd->dhk"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<4x6x8xf32>) -> tensor<8x2x4xf32>
    %84 = "tf.Mul"(%83, %cst_32) {device = ""} : (tensor<8x2x4xf32>, tensor<f32>) -> tensor<8x2x4xf32>
    "tf.AssignSubVariableOp"(%arg4, %84) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>, tensor<8x2x4xf32>) -> ()
    %85 = "tf.Einsum"(%81, %14) <{equation = "bthk,bshk->bhts"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<4x6x2x4xf32>) -> tensor<4x2x6x6xf32>
    %86 = "tf.Mul"(%85, %13) {device = ""} : (tensor<4x2x6x6xf32>, tensor<4x2x6x6xf32>) -> tensor<4x2x6x6xf32>
    %87 = "tf.Sum"(%86, %cst_17) <{keep_dims = true}> {device = ""} : (tensor<4x2x6x6xf32>, tensor<i32>) -> tensor<4x2x6x1xf32>
    %88 = "tf.Sub"(%85, %87) {device = ""} : (tensor<4x2x6x6xf32>, tensor<4x2x6x1xf32>) -> tensor<4x2x6x6xf32>
    %89 = "tf.Mul"(%88, %13) {device = ""} : (tensor<4x2x6x6xf32>, tensor<4x2x6x6xf32>) -> tensor<4x2x6x6xf32>
    %90 = "tf.RealDiv"(%89, %cst_38) {device = ""} : (tensor<4x2x6x6xf32>, tensor<f32>) -> tensor<4x2x6x6xf32>
    %91 = "tf.Einsum"(%90, %10) <{equation = "bhts,bshk->bthk"}> {device = ""} : (tensor<4x2x6x6xf32>, tensor<4x6x2x4xf32>) -> tensor<4x6x2x4xf32>
    %92 = "tf.Einsum"(%91, %arg0) <{equation = "bthk,btd->dhk"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<4x6x8xf32>) -> tensor<8x2x4xf32>
    %93 = "tf.Mul"(%92, %cst_30) {device = ""} : (tensor<8x2x4xf32>, tensor<f32>) -> tensor<8x2x4xf32>
    "tf.AssignSubVariableOp"(%arg2, %93) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>, tensor<8x2x4xf32>) -> ()
    %94 = "tf.Einsum"(%90, %9) <{equation = "bhts,bthk->bshk"}> {device = ""} : (tensor<4x2x6x6xf32>, tensor<4x6x2x4xf32>) -> tensor<4x6x2x4xf32>
    %95 = "tf.Einsum"(%94, %arg0) <{equation = "bthk,btd->dhk"}> {device = ""} : (tensor<4x6x2x4xf32>, tensor<4x6x8xf32>) -> tensor<8x2x4xf32>
    %96 = "tf.Mul"(%95, %cst_31) {device = ""} : (tensor<8x2x4xf32>, tensor<f32>) -> tensor<8x2x4xf32>
    "tf.AssignSubVariableOp"(%arg3, %96) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x2x4xf32>>>, tensor<8x2x4xf32>) -> ()
    %97 = "tf.Einsum"(%80, %15) <{equation = "btd,bthk->hkd"}> {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x2x4xf32>) -> tensor<2x4x8xf32>
    %98 = "tf.Mul"(%97, %cst_33) {device = ""} : (tensor<2x4x8xf32>, tensor<f32>) -> tensor<2x4x8xf32>
    "tf.AssignSubVariableOp"(%arg5, %98) {device = ""} : (tensor<*x!tf_type.resource<tensor<2x4x8xf32>>>, tensor<2x4x8xf32>) -> ()
    %99 = "tf.Einsum"(%60, %24) <{equation = "btf,btd->df"}> {device = ""} : (tensor<4x6x16xf32>, tensor<4x6x8xf32>) -> tensor<8x16xf32>
    %100 = "tf.Mul"(%99, %cst_34) {device = ""} : (tensor<8x16xf32>, tensor<f32>) -> tensor<8x16xf32>
    "tf.AssignSubVariableOp"(%arg6, %100) {device = ""} : (tensor<*x!tf_type.resource<tensor<8x16xf32>>>, tensor<8x16xf32>) -> ()
    %101 = "tf.Einsum"(%58, %26) <{equation = "btd,btf->fd"}> {device = ""} : (tensor<4x6x8xf32>, tensor<4x6x16xf32>) -> tensor<16x8xf32>
    %102 = "tf.Mul"(%101, %cst_35) {device = ""} : (tensor<16x8xf32>, tensor<f32>) -> tensor<16x8xf32>
    "tf.AssignSubVariableOp"(%arg7, %102) {device = ""} : (tensor<*x!tf_type.resource<tensor<16x8xf32>>>, tensor<16x8xf32>) -> ()
    "tf.NoOp"() {device = ""} : () -> ()
    %103 = "tf.Identity"(%38) {device = ""} : (tensor<f32>) -> tensor<f32>
    return %103 : tensor<f32>
  }
}


