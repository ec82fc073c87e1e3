#pragma once

#include <algorithm>
#include <cmath>

namespace shardcheck {

/// Bounds on all elements of a value that are numbers, whatever the inputs. Bools are 0 and 1. The
/// type holds every 64-bit integer exactly.
struct NumberRange {
  long double least = -HUGE_VALL;
  long double most = HUGE_VALL;

  bool isSingleValue() const { return least == most; }
  NumberRange unitedWith(NumberRange other) const {
    return {std::min(least, other.least), std::max(most, other.most)};
  }
};

} // namespace shardcheck
