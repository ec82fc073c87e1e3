#pragma once

#include "reference/interpreter/interpreter.h"
#include "reference/interpreter/plan.h"

namespace shardcheck {

/// What can be seen, without taking any memory, to keep a program from running: an op that is not
/// supported, or declared types that are past the limits. Fills in `memory`.
std::optional<RunFailure> findObstacle(const Signature &signature, const Plan &plan,
                                       MemoryUse &memory);

/// The refusal of a program for which so many bytes are needed, if they are past the limit.
std::optional<RunFailure> memoryShortage(const Signature &signature, double need);

} // namespace shardcheck
