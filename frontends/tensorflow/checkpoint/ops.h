#pragma once

#include "frontends/tensorflow/kernel.h"
#include "reference/interpreter/file_space.h"

namespace shardcheck {

/// The kernel of the checkpoint family.
Tensors runCheckpointOp(const OpCall &given);

/// The prefix that a device's shard belongs to, if this is a shard's: `P_dev-1-of-4`, `P_device_1`.
std::optional<std::string> wholePrefixOf(llvm::StringRef prefix);

} // namespace shardcheck
