#pragma once

#include "conformance/check/comparison.h"
#include "conformance/check/reference_runs.h"

namespace shardcheck {

enum class SearchDepth : uint8_t {
  /// The plain trials alone.
  Screening,
  /// Those that a verdict rests on, and as many others as an `Allowance` has room for.
  Rationed,
  Full,
};

/// Chooses the trials of one subject, and runs them until one shows a difference. The arguments of
/// the names in `folded` were folded into either program.
Comparison searchForDifference(ReferenceRuns &references, const Program &subject,
                               const CompareOptions &options,
                               const std::vector<std::string> &folded, SearchDepth depth);

} // namespace shardcheck
