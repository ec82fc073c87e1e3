#pragma once

#include "conformance/target/target.h"

namespace shardcheck {

/// A live partitioner compiles each program, and its last stage is interpreted. A difference is a
/// failure only once a real run shows it and the unsharded real run does not. The report's details
/// `release` and `partitioner` say who compiled. Fails if that Python lacks the framework.
llvm::Expected<std::unique_ptr<Target>> createPartitionerTarget(const TargetOptions &options);

} // namespace shardcheck
