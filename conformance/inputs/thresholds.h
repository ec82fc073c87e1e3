#pragma once

#include "conformance/inputs/coverage.h"
#include "conformance/inputs/input_space.h"

namespace shardcheck {

/// A number that decides something for a scalar argument, as the end of a warm-up does for a step.
struct Threshold {
  size_t argument;
  int64_t value;
  /// Only one of the programs has it.
  bool isDisputed;
};

/// The constants that go into comparisons of one integer scalar alone. The disputed ones come
/// first.
std::vector<Threshold> findThresholds(const InputSpace &space, Coverage &coverage);

} // namespace shardcheck
