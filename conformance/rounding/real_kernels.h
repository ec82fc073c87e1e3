#pragma once

#include "conformance/rounding/differences.h"

// A real run time cannot be run again in a wider type, so its results are held against the noise of
// the reference alone.
namespace shardcheck {

/// How many epsilons of its dtype an op of a real run time may be off: by taking its terms in
/// another order, or also by rounding each step inside and by approximating its function.
inline constexpr double reorderingError = 1;
inline constexpr double kernelError = 8;

enum class CauseOfDifference : uint8_t {
  Rounding,
  /// Rounding makes the results jump, so the trial says nothing.
  Jump,
  None,
};

/// Forgets the differences that errors of that size explain, in a trial at the declared dtypes.
CauseOfDifference explainByRounding(const Program &program, const Trial &trial, double epsilons,
                                    Differences &differences);

} // namespace shardcheck
