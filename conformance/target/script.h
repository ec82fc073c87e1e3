#pragma once

#include "conformance/check/oracle.h"

namespace shardcheck {

/// The script that a program's `ScriptWriter` gives, with made-up values for the arguments that the
/// options leave open.
llvm::Expected<std::string> exportScript(mlir::ModuleOp module, const CompareOptions &options);

} // namespace shardcheck
