#pragma once

#include "conformance/target/target.h"

namespace shardcheck {

/// In each trial, a program gets three answers: our reference's, and the framework's unsharded and
/// sharded ones. The last two are compared once the first two agree. If they differ, the compiler's
/// dumps are audited to name the pass and the op. Fails if that Python lacks the framework.
llvm::Expected<std::unique_ptr<Target>> createLiveTarget(const TargetOptions &options);

} // namespace shardcheck
