#pragma once

#include "shardcheck/ir/layout.h"

namespace shardcheck::passes {

// XLA's shardings, as serialised `xla.OpSharding` messages. Devices count from 0 within the mesh.

/// A message of defaults says that each core holds the whole tensor.
inline constexpr llvm::StringLiteral replicatedOpSharding = "";

/// The whole tensor is on core 0.
std::string firstCoreOpSharding();

/// The layout must be concrete.
std::string opShardingOf(const Layout &layout);

} // namespace shardcheck::passes
