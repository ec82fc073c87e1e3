#pragma once

#include "conformance/check/comparison.h"
#include "conformance/check/reference_runs.h"
#include "shardcheck/conformance/check/compare_options.h"

namespace shardcheck {

/// Holds programs against one that is taken to be right. Either may be at any stage. What the
/// reference gives is worked out once, for all of them.
class Oracle {
public:
  /// The reference must outlive this. `laterStage` may have folded arguments that the reference
  /// still takes, and so fixes their values.
  Oracle(const Program &reference, CompareOptions options, const Program *laterStage = nullptr);

  /// A `suspect` here stands in for that of the options.
  Comparison compare(const Program &subject,
                     const std::shared_ptr<const InputDraw> &suspect = nullptr);
  /// The plain trials alone, which cost a fraction. What agrees in them may yet be wrong.
  Comparison screen(const Program &subject);
  /// Agrees if the reference can be run at all; otherwise says why nothing can be compared with it.
  Comparison checkReference();
  /// The traffic of a program on the first valid inputs, if it runs.
  std::optional<double> bytesMovedBy(const Program &subject);
  /// Inputs on which the reference gives something finite. The seed decides their style too.
  llvm::Expected<NamedTensors> validInputs();
  /// Those, or else some on which it fails. None if it cannot be run at all.
  NamedTensors anyInputs();

private:
  class Search;

  /// Why the comparison cannot even start.
  std::optional<Comparison> obstacleFor(const Program &subject) const;
  Comparison withoutValidInputs(size_t draws, bool sharesSamples);
  /// The first plain draw that the reference takes, if any; `draws` counts those that were tried.
  std::shared_ptr<const ReferenceRun> firstValidRun(size_t &draws, bool mustBeFinite);

  const Program &reference;
  CompareOptions options;
  std::vector<std::string> folded;
  /// Why the given inputs do not fit.
  std::string inputError;
  ReferenceRuns references;
};

} // namespace shardcheck
