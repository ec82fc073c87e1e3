#pragma once

#include "conformance/target/target.h"

namespace shardcheck {

/// In each trial, a program gets three answers: our reference's, plain TensorFlow's and
/// DTensor's. The last two are compared once the first two agree, and if they differ, TensorFlow's
/// dumps are audited to name the pass and the op. Fails if that Python has no TensorFlow.
llvm::Expected<std::unique_ptr<Target>> createTensorFlowTarget(const TargetOptions &options);

} // namespace shardcheck
