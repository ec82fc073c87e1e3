#pragma once

#include "conformance/rounding/differences.h"

#include <set>

namespace shardcheck {

/// One trial, as both programs ran it. The reference did not fail.
struct TrialPair {
  const Program &reference;
  const Program &subject;
  const Trial &trial;
  const TrialRun &referenceRun;
  const NamedTensors &expected;
  const TrialRun &subjectRun;

  int64_t work() const { return referenceRun.work + subjectRun.work; }
  /// Whether runs on `Precise` numbers fit the memory, and take less than about a minute.
  bool affordsPreciseRuns() const {
    constexpr double growth = static_cast<double>(sizeof(Precise)) / sizeof(double);
    return work() <= int64_t{1} << 24 &&
           (growth + 1) * (reference.memoryUse().ofOneRun() + subject.memoryUse().ofOneRun()) <=
               static_cast<double>(reference.limits().memoryBytes.value);
  }
};

/// What is left of a trial's differences once rounding has been allowed for.
struct Ruling {
  /// The subject's failure, or else `finding`, is a fault.
  bool isFault = false;
  Finding finding;
  /// Rounding decides whether the programs fail, or the shapes of their outputs.
  bool isUnstable = false;
  /// By output, the positions at which rounding makes the value jump, so that nothing can be said.
  std::map<std::string, std::set<int64_t>> undecided;
  /// The outputs that rounding alone might change beyond recognition, and that did differ so much.
  std::set<std::string> swamped;
};

/// What a program gave in a trial that differed from the reference, and was no fault. Most passes
/// change no value, so the next stage is mostly judged by giving the same.
struct AcquittedRun {
  std::optional<NamedTensors> outputs;
  Ruling ruling;
};

/// The very shards that a stored run gave, which the next stage mostly gives again.
struct JudgedShards {
  std::vector<Output> outputs;
  Ruling ruling;
};

} // namespace shardcheck
