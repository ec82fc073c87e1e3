// RUN: shardcheck-opt %s -dtensor-lower-send-recv | FileCheck %s --check-prefix=HOST
// RUN: sed 's/[*]CPU/*TPU/g' %s | shardcheck-opt -dtensor-lower-send-recv | FileCheck %s --check-prefix=TPU

// The first of three senders serves both receivers.
// HOST:      "tf.CaseRegion"(%arg0)
// HOST-NEXT:   "tf._HostSend"(%arg1) {{.*}}recv_device = "{{.*}}CPU:0", send_device = "{{.*}}CPU:5"
// HOST-NEXT:   "tf._HostSend"(%arg1) {{.*}}recv_device = "{{.*}}CPU:1", send_device = "{{.*}}CPU:5"
// HOST-NEXT:   "tf.Yield"
// HOST-NEXT: }, {
// HOST-NEXT:   "tf.Yield"
// HOST-COUNT-2: "tf._HostRecv"
// TPU-COUNT-2: "tf._XlaSendFromHostV2"(%arg1,
// TPU: "tf.XlaRecvFromHost"
func.func @main(%id: tensor<i32>, %a: tensor<f32>) -> tensor<f32> {
  "tf_device.cluster"() ({
    "tf.DTensorSend"(%a) {key = "k"} : (tensor<f32>) -> ()
    tf_device.return
  }) {_mesh = "a|x=3|0,1,2|0,1,2|/job:w/task:0/device:CPU:5,/job:w/task:0/device:CPU:6,/job:w/task:0/device:CPU:7"} : () -> ()
  %r = "tf_device.cluster"() ({
    %b = "tf.DTensorRecv"() {key = "k"} : () -> tensor<f32>
    tf_device.return %b : tensor<f32>
  }) {_mesh = "b|x=2|*CPU"} : () -> tensor<f32>
  return %r : tensor<f32>
}
