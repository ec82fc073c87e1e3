#pragma once

#include "conformance/explain/explanation.h"

#include "mlir/IR/BuiltinOps.h"

// `explain` for TensorFlow's dialect, which needs our passes too.
namespace shardcheck {

/// Explains a global program as our passes shard it, or an expanded one as it stands. Nothing is
/// run. The module is changed. The error is the passes' refusal, or that collectives are lowered.
llvm::Expected<Explanation> explainDTensorProgram(mlir::ModuleOp module);

/// The same for the last function that TensorFlow expanded, in a folder of its dumps.
llvm::Expected<Explanation> explainDTensorDumps(llvm::StringRef folder, mlir::MLIRContext &context);

} // namespace shardcheck
