#pragma once

#include "conformance/check/comparison.h"
#include "conformance/check/trial.h"
#include "conformance/inputs/draw.h"
#include "conformance/rounding/trial_pair.h"
#include "reference/interpreter/value_store.h"
#include "shardcheck/conformance/check/compare_options.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// So many plain draws may be in vain.
inline constexpr size_t spareDraws = 14;

/// One set of inputs, and what the reference makes of it.
struct ReferenceRun {
  Trial trial;
  TrialRun run;
  NamedTensors expected;
  /// The outputs that hold nothing but NaN and infinities, and how many others were computed.
  std::vector<std::string> nonFinite;
  int numFinite = 0;
  /// Set if a part that was partitioned by hand breaks its promise that replicas are equal.
  std::optional<Finding> unequalReplicas;
  mutable AcquittedRun acquitted;
  mutable std::optional<JudgedShards> judged;
  /// A stage has differed even with its folded constants unrounded, and so will the later ones.
  mutable bool differsUnrounded = false;

  bool isAllNonFinite() const { return !nonFinite.empty() && numFinite == 0; }
  /// After a failure: whether other made-up inputs are worth a try.
  bool invitesOtherInputs(int &timesPastLimit) const;
};

/// What a run of the reference depends on besides its inputs.
struct RunMode {
  Precision precision = Precision::Wide;
  /// Whether random ops give both programs the same samples.
  bool sharesSamples = false;
  /// The draw is a bold one, which may ask for a huge tensor or a long loop. It fails if it needs
  /// far more than the plain ones.
  bool isBold = false;
  Forcing forcing;
  /// How many more loop steps a bold draw may take.
  int64_t spareLoopSteps = 0;
};

/// Runs the reference, and remembers its small runs for the next program that is held against it.
class ReferenceRuns {
public:
  /// The program must outlive this. Arguments that are not `given` are made up.
  ReferenceRuns(const Program &program, NamedTensors given, const CompareOptions &options);

  std::shared_ptr<const ReferenceRun> run(const InputDraw &draw, const RunMode &mode);

  /// The draws of the first trials, in all the styles. They get tamer while the reference fails on
  /// them, or gives an output that is not finite.
  InputDraw plainDraw(size_t number, bool sharesSamples);

  /// The number of the first of those on which the reference gives finite outputs; or else of the
  /// one that comes nearest. A large program has few trials, and starts with this one.
  size_t firstUsefulDraw(bool sharesSamples);

  /// The verdict if so many plain draws gave nothing to compare.
  Comparison withoutValidInputs(size_t draws, bool sharesSamples);

  bool makesInputsUp() const { return given.size() < program.signature().arguments.size(); }

  const Program &program;
  const NamedTensors given;
  const std::vector<InputHint> hints;
  /// Set if a large program is the reference for many stages. It serves the first useful draw.
  std::optional<ValueStore> store;

private:
  ReferenceRun runAnew(const InputDraw &draw, const RunMode &mode);

  std::vector<std::string> allowedFolders;
  std::vector<std::string> ignoredOutputs;
  uint64_t seed;
  llvm::DenseMap<uint64_t, std::shared_ptr<const ReferenceRun>> remembered;
  int64_t rememberedElements = 0;
  /// The latest run, however large.
  std::pair<uint64_t, std::shared_ptr<const ReferenceRun>> latest;
  /// Of each plain draw so far.
  std::vector<int> tamenesses{0};
  int uselessDrawsInARow = 0;
  std::array<std::optional<size_t>, 2> firstUseful;
  /// The most that a plain draw has needed.
  int64_t plainWork = 0;
  int64_t plainLoopSteps = 0;
};

} // namespace shardcheck
