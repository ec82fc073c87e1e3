// -----// IR Dump After Inliner (inline) ('builtin.module' operation) //----- //
module attributes {dtensor.all_reduce_combiner.num_ops_in_group = 0 : i64, dtensor.all_reduce_combiner.topological_distance = 0 : i64, dtensor.cache_key = "_5520878050504434866_13169375875270722069", dtensor.eager_operation_name = "__inference_iterate_85", tf._default_mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf.devices = {"/job:localhost/replica:0/task:0/device:CPU:0", "/job:localhost/replica:0/task:0/device:CPU:1", "/job:localhost/replica:0/task:0/device:CPU:2", "/job:localhost/replica:0/task:0/device:CPU:3"}, tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2129 : i32}} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<8x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf._mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}, %arg2: tensor<f32> {tf._layout = "sharding_specs: mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1", tf._mesh = "|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1"}) -> tensor<8x4xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "eager_operation", inputs = "device_id,op_input_0,op_input_1", outputs = "op_output_0"}} {
    %cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_1 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_3 = "tf.Const"() <{value = dense<7.500000e-01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_4 = "tf.Const"() <{value = dense<1.000000e+01> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_5 = "tf.Const"() <{value = dense<3> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_6 = "tf.Const"() <{value = dense<[8, 4]> : tensor<2xi32>}> {device = ""} : () -> tensor<2xi32>
    %cst_7 = "tf.Const"() <{value = dense<0.333333343> : tensor<f32>}> {device = ""} : () -> tensor<f32>
    %cst_8 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {device = ""} : () -> tensor<i32>
    %cst_9 = "tf.Const"() <{value = dense<3.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %0 = "tf.DTensorLayout"(%arg2) <{global_shape = #tf_type.shape<>, layout = #dtensor.layout<sharding_specs: mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1>}> {dtensor.from_arg_index = 2 : i64} : (tensor<f32>) -> tensor<f32>
    %1 = "tf.DTensorLayout"(%arg1) <{global_shape = #tf_type.shape<8x4>, layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1>}> {dtensor.from_arg_index = 1 : i64} : (tensor<8x4xf32>) -> tensor<8x4xf32>
    %2 = "tf.DTensorLayout"(%cst_9) <{global_shape = #tf_type.shape<>, layout = #dtensor.layout<sharding_specs: mesh:|x=2|0,1|0,1|/job:localhost/replica:0/task:0/device:CPU:0,/job:localhost/replica:0/task:0/device:CPU:1>}> {dtensor.from_arg_index = 1 : i64} : (tensor<f32>) -> tensor<f32>
    %3 = "tf.Mul"(%2, %cst_4) {device = ""} : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %4 = "tf.Pack"(%3, %cst) <{axis = 0 : i64}> {device = ""} : (tensor<f32>, tensor<f32>) -> tensor<2xf32>
    %5 = "tf.Cast"(%4) <{Truncate = false}> {device = ""} : (tensor<2xf32>) -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%5) {device = ""} : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %6 = "tf.StatelessRandomUniformV2"(%cst_6, %key, %counter, %cst_5) {device = ""} : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<8x4xf32>
    %7 = "tf.Less"(%6, %cst_3) {device = ""} : (tensor<8x4xf32>, tensor<f32>) -> tensor<8x4xi1>
    %8:3 = "tf.WhileRegion"(%cst_0, %cst_0, %1) <{is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> ({
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>, %arg5: tensor<8x4xf32>):
      %15 = "tf.Less"(%arg4, %cst_5) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %16 = "tf.Identity"(%15) {device = ""} : (tensor<i1>) -> tensor<i1>
      "tf.Yield"(%16) {device = ""} : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>, %arg5: tensor<8x4xf32>):
      %15 = "tf.AddV2"(%arg4, %cst_8) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %16 = "tf.Identity"(%15) {device = ""} : (tensor<i32>) -> tensor<i32>
      %17 = "tf.Mul"(%arg5, %cst_7) {device = ""} : (tensor<8x4xf32>, tensor<f32>) -> tensor<8x4xf32>
      %18 = "tf.AddV2"(%17, %2) {device = ""} : (tensor<8x4xf32>, tensor<f32>) -> tensor<8x4xf32>
      %19 = "tf.Tanh"(%18) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
      %20 = "tf.Identity"(%19) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
      %21 = "tf.AddV2"(%arg3, %cst_8) {device = ""} : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %22 = "tf.Identity"(%21) {device = ""} : (tensor<i32>) -> tensor<i32>
      "tf.Yield"(%22, %16, %20) {device = ""} : (tensor<i32>, tensor<i32>, tensor<8x4xf32>) -> ()
    }) {_lower_using_switch_merge = true, _num_original_outputs = 5 : i64, _read_only_resource_inputs = [], device = ""} : (tensor<i32>, tensor<i32>, tensor<8x4xf32>) -> (tensor<i32>, tensor<i32>, tensor<8x4xf32>)
    %9 = "tf.SelectV2"(%7, %8#2, %cst_2) {device = ""} : (tensor<8x4xi1>, tensor<8x4xf32>, tensor<f32>) -> tensor<8x4xf32>
    %10 = "tf.Sum"(%9, %cst_1) <{keep_dims = false}> {device = ""} : (tensor<8x4xf32>, tensor<2xi32>) -> tensor<f32>
    %11 = "tf.Greater"(%10, %cst_2) {device = ""} : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %12 = "tf.IfRegion"(%11) <{_else_func_name = "cond_false_720", _then_func_name = "cond_true_710", is_stateless = true}> ({
      %15 = "tf.Mul"(%9, %cst) {device = ""} : (tensor<8x4xf32>, tensor<f32>) -> tensor<8x4xf32>
      %16 = "tf.Identity"(%15) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
      "tf.Yield"(%16) {device = ""} : (tensor<8x4xf32>) -> ()
    }, {
      %15 = "tf.Neg"(%9) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
      %16 = "tf.Identity"(%15) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
      "tf.Yield"(%16) {device = ""} : (tensor<8x4xf32>) -> ()
    }) {_lower_using_switch_merge = true, _read_only_resource_inputs = [], device = ""} : (tensor<i1>) -> tensor<8x4xf32>
    %13 = "tf.Identity"(%12) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
    %14 = "tf.Identity"(%13) {device = ""} : (tensor<8x4xf32>) -> tensor<8x4xf32>
    return %14 : tensor<8x4xf32>
  }
}


