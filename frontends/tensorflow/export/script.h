#pragma once

#include "conformance/check/oracle.h"

namespace shardcheck {

/// A Python script that needs only TensorFlow. It runs a global program on DTensor and unsharded,
/// prints both answers, and exits with 1 if they differ. Imported as a module it runs nothing, and
/// offers `program`, `inputs()`, `run_unsharded()` and `run_sharded()`; both runs give the results,
/// then the final values of the variables. The error names what cannot be written in Python.
llvm::Expected<std::string> exportScript(const Program &program, const NamedTensors &inputs);

/// The same, with made-up values for the arguments that the options leave open.
llvm::Expected<std::string> exportScript(mlir::ModuleOp module, const CompareOptions &options);

} // namespace shardcheck
