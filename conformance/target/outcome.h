#pragma once

#include "shardcheck/conformance/check/checker.h"
#include "support/process/workers.h"

namespace shardcheck {

/// What a compiler made of a valid program.
enum class Outcome : uint8_t {
  Right,
  Inconclusive,
  Refused,
  Crashed,
  Hung,
  InvalidIr,
  Wrong,
  /// Our reference and the unsharded framework differ, so its sharding was not judged.
  OurFault
};

/// `right`, `invalid-ir`
llvm::StringRef nameOf(Outcome outcome);
/// Of a report by `checkProgram` or `reportOf`.
Outcome outcomeOf(const Report &report);
inline bool isFailure(Outcome outcome) { return outcome > Outcome::Inconclusive; }
inline Report inconclusive(const llvm::Twine &reason) {
  return {.verdict = Verdict::Inconclusive, .reason = reason.str()};
}

/// An error if the report says that the compiler's command cannot be run. That is bad usage, which
/// no other program would fare better with.
llvm::Error usageErrorOf(const Report &report);

/// The same text for failures that are likely to have one cause: the outcome, the pass, and the op
/// or else the compiler's message without its numbers. The details `known_finding` and `traits`
/// tell more. Empty unless the report is of a failure.
std::string causeOf(const Report &report);

/// A report as a worker's answer.
std::string encode(const Report &report);
/// The report that a job encoded, or else one of its crash or hang.
Report reportOf(const JobResult &result);

/// A report as JSON that reads back, but for its stages and the tensor of a finding.
llvm::json::Value toJSON(const Report &report);
bool fromJSON(const llvm::json::Value &value, Report &report, llvm::json::Path path);

llvm::json::Object objectOf(const std::map<std::string, int64_t> &counts);

/// How many programs had each verdict and each outcome.
class Tally {
public:
  void add(const Report &report);
  Tally &operator+=(const Tally &other);
  int64_t total() const { return std::accumulate(outcomes.begin(), outcomes.end(), int64_t{0}); }
  int64_t count(Outcome outcome) const { return outcomes[static_cast<size_t>(outcome)]; }
  /// `12 right, 1 wrong`
  std::string str() const;
  llvm::json::Object byOutcome() const;
  /// Sets `counts`, by verdict, and `outcomes`.
  void addTo(llvm::json::Object &details) const;
  /// Whether more than this share of the programs is inconclusive.
  bool isInconclusiveBeyond(double share) const;
  /// The worst, but that a few inconclusive programs (up to `tolerated` of all) do not count.
  Verdict verdict(double tolerated) const;

  friend llvm::json::Value toJSON(const Tally &tally);
  friend bool fromJSON(const llvm::json::Value &value, Tally &tally, llvm::json::Path path);

private:
  /// By `Outcome`.
  std::vector<int64_t> outcomes = std::vector<int64_t>(static_cast<size_t>(Outcome::OurFault) + 1);
};

} // namespace shardcheck
