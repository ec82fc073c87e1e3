#pragma once

#include "frontends/live_partitioner.h"

// The catalogue of XLA's faults, as far as a failure can be told to be one of them.
namespace shardcheck::hlo {

/// By the pass that makes a value wrong, and the op in the stage before it.
std::optional<KnownFinding> findKnownWrongValue(llvm::StringRef pass, mlir::Operation *op);
/// By what XLA said as it gave up, and the program that it was given.
std::optional<KnownFinding> findKnownFailure(mlir::ModuleOp program, const LiveFailure &failure);
std::optional<KnownFinding> findKnownFaultOfRunTime(mlir::ModuleOp compiled, bool hasNanInputs);

} // namespace shardcheck::hlo
