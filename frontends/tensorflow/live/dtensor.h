#pragma once

#include "frontends/live_compiler.h"

namespace shardcheck {

/// The DTensor of a Python's TensorFlow, as a live compiler.
llvm::Expected<std::unique_ptr<LiveCompiler>> startDTensor(const LiveOptions &options);

} // namespace shardcheck
