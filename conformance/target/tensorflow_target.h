#pragma once

#include "conformance/target/target.h"

namespace shardcheck {

/// Each program gets three answers, on one set of inputs: our reference's, plain TensorFlow's and
/// DTensor's. The last two are compared once the first two agree. After so many seconds, TensorFlow
/// has hung. Fails if that Python has no TensorFlow.
llvm::Expected<std::unique_ptr<Target>> createTensorFlowTarget(const std::string &python,
                                                               int seconds);

} // namespace shardcheck
