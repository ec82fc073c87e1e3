#pragma once

#include "ir/reader.h"
#include "reference/tensor/npz.h"

namespace shardcheck {

/// Shrinks a global program for as long as `stillFails` holds: to fewer ops, smaller shapes and
/// meshes, and simpler layouts. Every candidate verifies; whether it runs is for `stillFails` to
/// see. The original does not change. Stops early, with the best so far, on a `StopRequest`.
OwnedModule reduceProgram(mlir::ModuleOp program,
                          llvm::function_ref<bool(mlir::ModuleOp)> stillFails);

/// Turns as many elements into 0, or else into 1, as `stillFails` allows.
NamedTensors reduceInputs(NamedTensors inputs,
                          llvm::function_ref<bool(const NamedTensors &)> stillFails);

/// The ops that compute something: all but constants, terminators and `tf.DTensorLayout`.
int64_t countOps(mlir::ModuleOp program);

} // namespace shardcheck
