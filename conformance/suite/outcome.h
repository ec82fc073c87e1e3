#pragma once

#include "conformance/check/checker.h"
#include "conformance/workers/workers.h"

namespace shardcheck {

/// What a compiler made of a valid program.
enum class Outcome : uint8_t { Right, Inconclusive, Refused, Crashed, Hung, InvalidIr, Wrong };

/// `right`, `invalid-ir`
llvm::StringRef nameOf(Outcome outcome);
/// Of a report by `checkProgram` or `reportOf`.
Outcome outcomeOf(const Report &report);
inline bool isFailure(Outcome outcome) { return outcome > Outcome::Inconclusive; }

/// The same text for failures that are likely to have one cause: the outcome, the pass, and the op
/// or else the compiler's message without its numbers. Empty unless the report is of a failure.
std::string causeOf(const Report &report);

/// A report as a worker's answer, without the tensor of a finding.
std::string encode(const Report &report);
/// The report that a job encoded, or else one of its crash or hang.
Report reportOf(const JobResult &result);

/// `checkProgram` in a process of its own.
llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, Compiler &compiler,
                                     const CheckOptions &options, std::chrono::seconds timeout);

/// How many programs had each verdict and each outcome.
class Tally {
public:
  void add(const Report &report);
  int64_t total() const { return programs; }
  int64_t count(Outcome outcome) const { return outcomes[static_cast<size_t>(outcome)]; }
  /// `12 right, 1 wrong`
  std::string str() const;
  /// Sets `counts`, by verdict, and `outcomes`.
  void addTo(llvm::json::Object &details) const;
  /// The worst, but that a few inconclusive programs (up to `tolerated` of all) do not count.
  Verdict verdict(double tolerated) const;

private:
  int64_t programs = 0;
  std::array<int64_t, 4> verdicts{};
  std::array<int64_t, 7> outcomes{};
};

} // namespace shardcheck
