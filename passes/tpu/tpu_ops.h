#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

/// The name of the computation that an op belongs to, and the kind of device that compiles it.
inline constexpr llvm::StringLiteral replicationInfoAttr = "_replication_info";
inline constexpr llvm::StringLiteral compileDeviceTypeAttr = "_xla_compile_device_type";

/// Replaces the older spellings of those two, on `root` and under it. Fails, at the op, if the
/// device of a compiled op cannot be read.
mlir::LogicalResult replaceLegacyMarks(mlir::Operation *root);

inline bool isReplicateMetadata(TfOp op) { return op.is("tf.TPUReplicateMetadata"); }
inline bool isReplicatedInput(TfOp op) { return op.is("tf.TPUReplicatedInput"); }
inline bool isReplicatedOutput(TfOp op) { return op.is("tf.TPUReplicatedOutput"); }
inline bool isPartitionedInput(TfOp op) {
  return op.is("tf.TPUPartitionedInput") || op.is("tf.TPUPartitionedInputV2");
}

} // namespace shardcheck::passes
