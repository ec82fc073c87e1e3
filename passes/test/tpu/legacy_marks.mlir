// RUN: shardcheck-opt %s -split-input-file -verify-diagnostics -tf-canonicalize-compile-and-replicate-attributes | FileCheck %s

// CHECK: "tf.NoOp"() {_replication_info = "c", _xla_compile_device_type = "TPU"}
// CHECK: "tf.NoOp"() {_xla_compile_device_type = "GPU", device =
// CHECK: "tf.NoOp"() {_xla_compile_device_type = ""}
// CHECK: "tf.NoOp"() : ()
func.func @main() {
  "tf.NoOp"() {_tpu_replicate = "c", _XlaMustCompile = true} : () -> ()
  "tf.NoOp"() {_XlaMustCompile = true, device = "/job:a/task:0/device:GPU:1"} : () -> ()
  "tf.NoOp"() {_XlaMustCompile = true} : () -> ()
  "tf.NoOp"() {_XlaMustCompile = false} : () -> ()
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{'device' has invalid value}}
  "tf.NoOp"() {_XlaMustCompile = true, device = "somewhere"} : () -> ()
  return
}
