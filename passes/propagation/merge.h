#pragma once

#include "shardcheck/ir/layout.h"

namespace shardcheck::passes {

/// The layout of a value, from what its producer (which may be null) and its consumers ask for.
/// There is at least one request, and all have one rank. The result is valid and concrete, and does
/// not depend on the order of the consumers.
Layout mergeRequests(const Layout *producer, llvm::ArrayRef<Layout> consumers);

/// The layout of a value that may come from any of several others: the most sharding that none of
/// them contradicts. There is at least one, and all have one rank.
Layout mergeProducers(llvm::ArrayRef<Layout> producers);

} // namespace shardcheck::passes
