#pragma once

#include "frontends/live_compiler.h"

namespace shardcheck {

/// Works around what TensorFlow's kernels leave open or get wrong. Absent if the program has no
/// such place.
std::optional<Restatement> restateForTensorFlow(mlir::ModuleOp module);

} // namespace shardcheck
