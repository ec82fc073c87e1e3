// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -dtensor-op-to-device-cluster -dtensor-decompose-controlflow | FileCheck %s

// The other mesh is sent the predicate, and branches by itself.
// CHECK-LABEL: @main
// CHECK:      %[[FLAG:.*]] = "tf.DTensorRecv"() <{key = [[KEY:"[^"]*"]]
// CHECK-NEXT: "tf.IfRegion"(%[[FLAG]])
// CHECK-NEXT:   "tf.There"
// CHECK-NEXT:   "tf.Yield"
// CHECK:      }) {_mesh = "b|
// CHECK:      "tf.DTensorSend"(%arg1) <{key = [[KEY]]
// CHECK-NEXT: "tf.IfRegion"(%arg1)
// CHECK-NEXT:   "tf.Here"
// CHECK-NEXT:   "tf.Yield"
func.func @main(%id: tensor<i32>, %flag: tensor<i1> {tf._mesh = "a|x=2|*CPU"}) {
  "tf.IfRegion"(%flag) ({
    "tf.Here"() {_mesh = "a|x=2|*CPU"} : () -> ()
    "tf.There"() {_mesh = "b|x=2|*TPU"} : () -> ()
    "tf.Yield"() : () -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {is_stateless = false, _mesh = "a|x=2|*CPU"} : (tensor<i1>) -> ()
  return
}
