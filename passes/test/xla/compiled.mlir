// The passes that follow TensorFlow's TPU bridge, on a program as that leaves it.

// RUN: shardcheck-opt %s -dtensor-tpu-add-resource-device-attribute -o %t.placed.mlir
// RUN: FileCheck %s --check-prefix=PLACED < %t.placed.mlir
// PLACED: @on_tpu(%arg0: {{[^%]*}} {tf.device = "/device:TPU:0"}, %arg1: {{[^%]*}} {tf.device = "/device:TPU:0"}, %arg2: tensor<!tf_type.resource<tensor<2xf32>>>)

// Two replicas, on devices 0 and 1. The field that follows those stays.
// RUN: shardcheck-opt %t.placed.mlir -dtensor-update-tpu-metadata | FileCheck %s --check-prefix=REPLICAS
// REPLICAS: @on_tpu(%arg0: {{[^%]*}} {tf.device = ""}
// REPLICAS: "tf_device.launch"() <{device = ""}>
// REPLICAS-NEXT: metadata = "\0A\02\08\01\18\02 \01B\0A\08\02\10\01\1A\04\0A\02\00\01J\01s"
// REPLICAS-COUNT-2: "tf_device.launch"() <{device = ""}>

// One replica of two cores, with the argument's sharding from the module.
// RUN: sed 's#TPU:1"#TPU:1|use_xla_spmd"#' %s | shardcheck-opt -dtensor-update-tpu-metadata | FileCheck %s --check-prefix=CORES
// CORES: %program:2 = "tf._TPUCompileMlir"() <{metadata = "\0A\06\08\01\22\02\08\03\18\01 \02B\0E\08\01\10\02\1A\03\0A\01\00\1A\03\0A\01\01J\01sx\01"

// RUN: sed 's/J\\01s", mlir/J\\07s", mlir/' %s | not shardcheck-opt -dtensor-update-tpu-metadata 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CUT
// CUT: unable to parse TPUCompileMetadata

// The TPU's function is given the device id. Of the two hosts, only the first compiles.
// RUN: shardcheck-opt %s -dtensor-move-compilation-to-host | FileCheck %s --check-prefix=MOVED
// MOVED: "tf.StatefulPartitionedCall"(%arg1, %arg2, %arg3, %arg0)
// MOVED-LABEL: func.func private @on_tpu
// MOVED-NOT: tf._TPUCompileMlir
// MOVED: %[[KEY:.*]] = "tf.Case"({{.*}}branches = [@{{[a-z_0-9]*}}, @[[SECOND_CORE:[a-z_0-9]*]]]
// MOVED: "tf.TPUExecute"(%{{.*}}, %[[KEY]])
// MOVED: func.func private @on_host
// MOVED: "tf.IfRegion"
// MOVED-NEXT: "tf_device.launch"() <{device = "/device:CPU:0"}>
// MOVED-NEXT: tf._TPUCompileMlir
// MOVED-COUNT-3: "tf._HostSend"
// MOVED-NEXT: "tf._HostSend"(%program) <{[[CHANNEL:recv_device = "/device:TPU:1"[^}]*]]}>
// MOVED: tf.TPUCompileSucceededAssert
// MOVED: }, {
// MOVED: %[[HOST_KEY:.*]] = "tf.Case"
// MOVED: "tf._XlaRecvAtHostV2"(%[[HOST_KEY]],
// MOVED: func.func private @[[SECOND_CORE]]()
// MOVED-NEXT: "tf._HostRecv"() <{[[CHANNEL]]}>

// RUN: sed '/^  "tf.Stateful/s/#hosts/#cores/' %s | not shardcheck-opt -dtensor-move-compilation-to-host 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TWICE
// TWICE: exactly 1 function for each mesh

!t = tensor<2xf32>
!v = tensor<!tf_type.resource<!t>>
!s = tensor<!tf_type.string>
!key = tensor<3x!tf_type.string>
#cores = "|x=2|0,1|0,1|/device:TPU:0,/device:TPU:1"
#hosts = "|x=2|0,1|0,1|/device:CPU:0,/device:CPU:1"
#program = "func.func @main(%a: tensor<2xf32> {mhlo.sharding = \"\\08\\03\"}) { return }"
func.func @main(%id: tensor<i32>, %read: !v, %written: !v, %other: !v) {
  "tf.StatefulPartitionedCall"(%read, %written, %other) {f = @on_tpu, config = #cores} : (!v, !v, !v) -> ()
  "tf.StatefulPartitionedCall"(%id) {f = @on_host, config = #hosts} : (tensor<i32>) -> ()
  return
}
func.func private @on_tpu(%read: !v, %written: !v, %other: !v) {
  %a = "tf.ReadVariableOp"(%read) : (!v) -> !t
  %compiled:2 = "tf_device.launch"() ({
    %status, %key = "tf._TPUCompileMlir"()
        {metadata = "\0A\02\08\01\18\01 \01B\00J\01s", mlir_module = #program} : () -> (!s, !key)
    tf_device.return %status, %key : !s, !key
  }) {device = "/device:CPU:0"} : () -> (!s, !key)
  "tf_device.launch"() ({
    "tf.TPUCompileSucceededAssert"(%compiled#0) : (!s) -> ()
    tf_device.return
  }) {device = "/device:CPU:0"} : () -> ()
  %b = "tf_device.launch"() ({
    %result = "tf.TPUExecute"(%a, %compiled#1) : (!t, !key) -> !t
    tf_device.return %result : !t
  }) {device = "/device:TPU:0"} : () -> !t
  "tf.AssignVariableOp"(%written, %b) : (!v, !t) -> ()
  "tf.AssignVariableOp"(%other, %a) : (!v, !t) -> ()
  return
}
func.func private @on_host(%id: tensor<i32>) {
  %key = "tf._XlaCompileMlirPlaceholderProgramKey"() : () -> !key
  %ordinal = "tf.Cast"(%id) : (tensor<i32>) -> tensor<i64>
  %a = "tf._XlaRecvAtHostV2"(%key, %ordinal) {key = "a"} : (!key, tensor<i64>) -> !t
  return
}
