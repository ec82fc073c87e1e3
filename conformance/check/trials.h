#pragma once

#include "conformance/check/comparison.h"
#include "conformance/check/reference_runs.h"
#include "conformance/inputs/coverage.h"
#include "conformance/inputs/forcing.h"
#include "conformance/rounding/folded_constants.h"
#include "conformance/rounding/trial_pair.h"

namespace shardcheck {

/// Runs the trials of one program against the reference, and keeps what they showed. Once one of
/// them has decided the verdict, no further one runs.
class Trials {
public:
  /// Both must outlive this. The arguments of these names were folded into either program.
  Trials(ReferenceRuns &references, const Program &subject, uint64_t seed,
         std::vector<std::string> foldedArguments);

  /// A trial in f64. Null if the verdict is decided already.
  std::shared_ptr<const ReferenceRun> runWide(const InputDraw &draw, bool isBold);
  /// Whether the subject, at its declared dtypes, is as near to the reference's wide run as a few
  /// roundings allow. That takes one run, where measuring the reference's own errors takes several.
  bool isPlainlyAccurate(const InputDraw &draw);
  void runAtDeclaredDtypes(const InputDraw &draw);
  ForcedOutcome runForced(const InputDraw &draw, const Forcing &forcing, bool isDecisive);

  bool isDecided() const { return result.verdict != Verdict::Agree; }
  /// In how many trials an output was finite; 0 if rounding left an element open in all of them.
  int timesCompared(const std::string &output) const;
  /// But for those that are constant.
  std::vector<std::string> outputsComparedFewerTimesThan(int times);
  /// It was never finite, or jumped with rounding.
  std::string whyUncompared(const std::string &output) const;
  /// The value that an output is computed from; null for a variable or a checkpoint.
  mlir::Value valueOf(const std::string &output) const;

  const bool sharesSamples;
  Coverage coverage;
  Comparison result;
  int64_t spareLoopSteps = 300;
  /// For the next trial only.
  ValueStore *store = nullptr;
  bool recordsDecisions = true;
  /// Wide trials then pass over small differences, which take several runs to tell from rounding.
  bool isRough = false;
  /// The elements that both programs have computed.
  int64_t workSoFar = 0;
  /// If no rounding has to be measured. The reference takes about as much as the subject.
  double effortOfTrial = 0;

private:
  struct Outcome {
    Trial trial;
    TrialRun run;
    Ruling ruling;
    int64_t work = 0;
    /// Set if the subject is wrong, or cannot be run.
    std::optional<Comparison> verdict;
  };
  Outcome compare(const ReferenceRun &reference, uint64_t schedule);
  /// Runs the subject with its folded constants as they were before their rounding, and tells
  /// whether that shows it right. In a store, its values are then still those of the stage before.
  bool agreesUnrounded(const ReferenceRun &reference, Outcome &outcome);
  void countWork(const ReferenceRun &reference, Outcome &outcome);
  RunMode boldly(Precision precision, Forcing forcing = {}) const;
  uint64_t nextSchedule();
  /// Whether anything was compared.
  bool record(const ReferenceRun &reference, const Ruling &ruling);
  void decide(Outcome &outcome, std::optional<InputDraw> draw, const std::string &remark = "");

  ReferenceRuns &references;
  const Program &subject;
  uint64_t seed;
  uint64_t schedules = 0;
  FoldedConstants folded;
  bool hasAgreedUnrounded = false;
  struct Compared {
    int times = 0;
    /// The positions that rounding has left open each time.
    std::set<int64_t> open;
    bool wasFinite = false;
    /// Of the plain trials that gave it a finite value, and of those in which rounding swamped it.
    int plainTimes = 0;
    int timesSwamped = 0;

    /// Then it is no comfort that it agrees on inputs such as all zeros.
    bool isMostlySwamped() const { return timesSwamped > 2 && 2 * timesSwamped > plainTimes; }
  };
  std::map<std::string, Compared> outputs;
};

} // namespace shardcheck
