#pragma once

#include "conformance/check/inputs.h"
#include "conformance/check/spread.h"
#include "conformance/check/trial.h"
#include "conformance/report/report.h"
#include "reference/interpreter/nudger.h"

namespace shardcheck {

struct CompareOptions {
  /// Values for some or all arguments, as read from a file; the others are made up.
  NamedTensors inputs;
  uint64_t seed = 0;
  /// The trials in f64. One more runs at the declared dtypes, if those are narrower.
  int trials = 8;
  /// Where checkpoints may be read, besides the current folder.
  std::vector<std::string> allowedFolders;
};

struct Comparison {
  Verdict verdict = Verdict::Agree;
  /// For any verdict but a mismatch.
  std::string reason;
  /// A mismatch, with neither its pass nor its replay; and the op only if that failed or hung.
  Finding finding;
  /// The trial that showed the mismatch.
  Trial trial;
  /// How many trials showed no difference.
  int trials = 0;
  double bytesMoved = 0;

  /// Inconclusive for what is not supported, and otherwise refused.
  static Comparison stoppedBy(const RunFailure &failure) {
    bool isUnsupported = failure.kind == RunFailure::Kind::Unsupported;
    return {isUnsupported ? Verdict::Inconclusive : Verdict::Refused, failure.str()};
  }
};

/// How many nudged runs measure a tolerance, and how many come before any that tries edges.
constexpr int mostNudgedRuns = 48;
constexpr int runsWithoutEdges = 4;

/// Runs a trial once more with its rounding errors nudged, and records how far that moves `plain`.
void addNudgedRun(Spread &spread, const Program &program, const Trial &trial, uint64_t schedule,
                  const NamedTensors &plain, Nudger::Options options);

/// Holds programs against one that is taken to be right. Either may be at any stage. What the
/// reference gives is worked out once, for all of them.
class Oracle {
public:
  /// The reference must outlive this.
  Oracle(const Program &reference, CompareOptions options);
  ~Oracle();

  Comparison compare(const Program &subject);
  /// Agrees if the reference can be run at all; otherwise says why nothing can be compared with it.
  Comparison checkReference();
  /// The traffic of a program on the first valid inputs, if it runs.
  std::optional<double> bytesMovedBy(const Program &subject);
  /// Inputs on which the reference gives something other than NaN. The seed decides their style
  /// too.
  llvm::Expected<NamedTensors> validInputs();

private:
  struct Draw;
  /// What the draws depend on besides their number.
  using Series = std::pair<Precision, bool>;
  enum class Outcome : uint8_t { Agrees, OnDiscontinuity, Decided };

  Draw &drawOf(Series series, size_t number);
  void makeTrial(Draw &draw, Series series, size_t number);
  void runReference(Draw &draw);
  Comparison compareInSeries(const Program &subject, Series series, int wanted);
  Outcome compareOn(Draw &draw, uint64_t schedule, const Program &subject, Comparison &result);
  Outcome explainByRounding(Draw &draw, const Program &subject, const TrialRun &run,
                            Comparison &result);
  Comparison withoutValidInputs(const Draw &first, size_t draws) const;
  bool makesInputsUp() const;

  const Program &reference;
  CompareOptions options;
  std::vector<InputHint> hints;
  std::optional<ConstantSet> constants;
  /// Why the given inputs do not fit.
  std::string inputError;
  std::map<Series, std::vector<Draw>> draws;
};

} // namespace shardcheck
