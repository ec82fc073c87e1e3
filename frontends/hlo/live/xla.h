#pragma once

#include "frontends/live_partitioner.h"

namespace shardcheck::hlo {

/// The XLA of a Python's JAX, for the CPU.
llvm::Expected<std::unique_ptr<LivePartitioner>> startXla(const LiveOptions &options);

} // namespace shardcheck::hlo
