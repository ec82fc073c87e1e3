#pragma once

#include "frontends/tensorflow/kernel.h"
#include "ir/mesh.h"
#include "reference/interpreter/file_space.h"

namespace shardcheck {

/// Runs an op of the checkpoint family, on a device of `mesh` or (if that is empty) in a global
/// program.
Tensors runCheckpointOp(const KernelCall &call, FileSpace *files, Mesh mesh);

/// The prefix that a device's shard belongs to, if this is a shard's: `P_dev-1-of-4`, `P_device_1`.
std::optional<std::string> wholePrefixOf(llvm::StringRef prefix);

} // namespace shardcheck
