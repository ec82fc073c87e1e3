#pragma once

#include "reference/interpreter/interpreter.h"

namespace shardcheck {

/// The `ScriptWriter` for TensorFlow's programs. Imported as a module, the script runs nothing, and
/// offers `program`, `inputs()`, `run_unsharded()` and `run_sharded()`; both runs give the results,
/// then the final values of the variables.
llvm::Expected<std::string> writeDTensorScript(const Program &program, const NamedTensors &inputs);

} // namespace shardcheck
