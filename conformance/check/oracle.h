#pragma once

#include "conformance/check/search.h"
#include "shardcheck/conformance/check/compare_options.h"

namespace shardcheck {

/// Holds programs against one that is taken to be right. Either may be at any stage. What the
/// reference gives is worked out once, for all of them.
class Oracle {
public:
  /// The reference must outlive this. `laterStage` may have folded arguments that the reference
  /// still takes, and so fixes their values.
  Oracle(const Program &reference, CompareOptions options, const Program *laterStage = nullptr);

  /// Before any trial: many stages of one compilation will be compared, so that a large program's
  /// values are worth keeping from one to the next.
  void expectStages();
  /// The stages from now on are partitioned, and have next to no value in common with those before.
  void forgetGlobalValues();
  /// The partitioning that leads to the subjects has been proved. A large program then gets the
  /// trials that an audit can afford, unless more than the usual number were asked for.
  void rationTrials();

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
  /// Why the comparison cannot even start.
  std::optional<Comparison> obstacleFor(const Program &subject) const;
  /// The first plain draw that the reference takes, if any; `draws` counts those that were tried.
  std::shared_ptr<const ReferenceRun> firstValidRun(size_t &draws, bool mustBeFinite);

  const Program &reference;
  CompareOptions options;
  SearchDepth depth = SearchDepth::Full;
  std::vector<std::string> folded;
  /// Why the given inputs do not fit.
  std::string inputError;
  ReferenceRuns references;
};

} // namespace shardcheck
