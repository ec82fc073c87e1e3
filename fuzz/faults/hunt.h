#pragma once

#include "fuzz/faults/faults.h"
#include "support/process/workers.h"

namespace shardcheck::faults {

/// What the fuzzer's programs showed of one fault.
struct Sighting {
  const InjectedFault *fault;
  /// How many programs the fault changed, up to the one that showed it.
  int64_t changed = 0;
  /// The first run whose check fails with the fault; absent if none does.
  std::optional<int64_t> run;
  /// How it fails: `value`, `deadlock`.
  std::string kind;
  /// Why the sound pipeline fails in that run too. Only if this is empty is the fault to blame.
  std::string soundFailure;

  bool isFound() const { return run && soundFailure.empty(); }
};

/// Goes through the first `runs` programs of `shardcheck fuzz --seed`, until each fault has made a
/// check fail. A program is compiled once for all faults, and checked only with those that change
/// it. The sightings do not depend on the number of workers.
llvm::Expected<std::vector<Sighting>> hunt(llvm::ArrayRef<const InjectedFault *> faults,
                                           uint64_t seed, int64_t runs,
                                           const WorkerOptions &workers);

} // namespace shardcheck::faults
