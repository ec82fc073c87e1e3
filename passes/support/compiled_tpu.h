#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

// The ops that TensorFlow's TPU bridge leaves in place of a cluster, each in a `tf_device.launch`.

inline bool isTpuCompile(TfOp op) { return op.is("tf._TPUCompileMlir"); }
inline bool isTpuCompileAssert(TfOp op) { return op.is("tf.TPUCompileSucceededAssert"); }
inline bool isTpuExecute(TfOp op) {
  return op.is("tf.TPUExecute") || op.is("tf.TPUExecuteAndUpdateVariables");
}

} // namespace shardcheck::passes
