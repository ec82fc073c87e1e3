#pragma once

#include "reference/interpreter/interpreter.h"
#include "reference/interpreter/plan.h"

namespace shardcheck {

/// What can be seen, without taking any memory, to keep a program from running: an op that is not
/// supported, or declared types that are past the limits. Sets `peakBytes` to what one run needs.
std::optional<RunFailure> findObstacle(const Signature &signature, const Plan &plan,
                                       double &peakBytes);

} // namespace shardcheck
