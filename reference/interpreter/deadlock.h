#pragma once

#include "reference/interpreter/machine.h"

namespace shardcheck {

/// Says who waits where and for whom, once the scheduler has stopped with unfinished fibers.
RunFailure describeDeadlock(const Machine &machine);

} // namespace shardcheck
