#pragma once

#include "ir/hlo/op.h"

namespace shardcheck::hlo {

/// How often a `while` runs its body, if it counts from one constant to another in equal steps, as
/// `scan` and `fori_loop` do.
std::optional<int64_t> countTrips(Op loop);

} // namespace shardcheck::hlo
