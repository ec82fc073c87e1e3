#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// A Python script that needs only the program's own framework. It runs a global program sharded
/// and unsharded, prints both answers, and exits with 1 if they differ. The error names what cannot
/// be written in Python.
using ScriptWriter = llvm::Expected<std::string> (*)(const Program &, const NamedTensors &inputs);

/// That of a module's dialect. Fails if it has none.
llvm::Expected<ScriptWriter> scriptWriterOf(mlir::ModuleOp module);

} // namespace shardcheck
