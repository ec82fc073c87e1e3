// A value goes from a mesh of each kind to a smaller CPU mesh and back, through every pass.
// DEFINE: %{check} = shardcheck check - | grep ': agree'
// DEFINE: %{tpu} = /job:localhost/task:0/device:TPU
// RUN: sed 's#KIND#*TPU#' %s | %{check}
// RUN: sed 's#KIND#*GPU#' %s | %{check}
// RUN: sed 's#KIND#*CPU#' %s | %{check}
// Only some devices are this client's.
// RUN: sed 's#KIND#0,1,2,3|1,3|%{tpu}:1,%{tpu}:3#' %s | %{check}
// The global ids neither start at 0 nor rise.
// RUN: sed 's#KIND#7,5,4,6|7,5,4,6|%{tpu}:7,%{tpu}:5,%{tpu}:4,%{tpu}:6#' %s | %{check}
// No value differs, but XLA's partitioning is not there to be checked.
// RUN: sed 's#KIND#0,1,2,3|0,1,2,3|%{tpu}:0,%{tpu}:1,%{tpu}:2,%{tpu}:3|use_xla_spmd#' %s \
// RUN:   | %{exits} 3 shardcheck check - | grep 'left to XLA'

!t = tensor<4x4xf32>
!v = tensor<!tf_type.resource<!t>>
#rows = "sharding_specs:y,unsharded, mesh:m|x=2,y=2|KIND"
func.func @main(%id: tensor<i32>, %a: !t {tf._layout = "sharding_specs:x,y, mesh:m|x=2,y=2|KIND"},
                %v: !v {tf._layout = #rows}) -> !t {
  %w = "tf.ReadVariableOp"(%v) : (!v) -> !t
  %b = "tf.MatMul"(%a, %w) : (!t, !t) -> !t
  %there = "tf.Relayout"(%b) {layout =
      "sharding_specs:z,unsharded, mesh:host|z=2|0,1|0,1|/job:localhost/task:0/device:CPU:8,/job:localhost/task:0/device:CPU:9"}
      : (!t) -> !t
  %c = "tf.Neg"(%there) : (!t) -> !t
  %back = "tf.Relayout"(%c) {layout = #rows} : (!t) -> !t
  "tf.AssignVariableOp"(%v, %back) : (!v, !t) -> ()
  return %c : !t
}
