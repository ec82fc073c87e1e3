#pragma once

#include "passes/rules/local_op.h"

namespace shardcheck::passes {

// Ops that do different things on different devices. Each branch is a new private function.

/// Builds the body of a branch from its arguments, and gives what it returns.
using BranchBuilder = llvm::function_ref<Values(Emitter &, mlir::ValueRange arguments)>;
using DeviceBranchBuilder =
    llvm::function_ref<Values(Emitter &, mlir::ValueRange arguments, int64_t device)>;

/// A `tf.Case` with a branch for each local device of the mesh.
Values branchByDevice(LocalOp &local, mlir::ValueRange inputs, mlir::TypeRange resultTypes,
                      DeviceBranchBuilder buildBranch);

/// A `tf.If` under which only device 0 does anything. The branch returns nothing.
void onFirstDevice(LocalOp &local, mlir::ValueRange inputs, BranchBuilder buildBranch);

/// Makes each device wait until all have come here. No data moves.
void waitForAllDevices(LocalOp &local);

} // namespace shardcheck::passes
