#pragma once

#include "reference/interpreter/interpreter.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// A step is about a tenth of a microsecond's work. Steps are counted, so that an answer does not
/// depend on the machine.
inline constexpr int64_t stepsOfFullProof = 3'000'000'000;

struct Proof {
  /// Absent if it holds.
  std::optional<StuckAt> stuckAt;
  /// Elements of integer arguments at which the solver saw the two programs part.
  struct Suspect {
    std::string argument;
    Shape index;
    int64_t value;
  };
  std::vector<Suspect> suspects;

  bool holds() const { return !stuckAt; }
};

/// Tries to prove that `second` gives what `first` does, over the reals, on each device and for all
/// inputs on which `first` does not fail. It makes no tensor of the programs' size. `first` must be
/// global, and both must have the same arguments and results.
Proof prove(const Program &first, const Program &second, int64_t mostSteps = stepsOfFullProof);

} // namespace shardcheck
