#pragma once

#include "fuzz/faults/faults.h"
#include "support/process/workers.h"

#include <map>

namespace shardcheck::faults {

/// What came of proving programs that a fault has changed.
struct ProofTally {
  int64_t programs = 0;
  /// A fault need not change what a program computes over the reals.
  int64_t proved = 0;
  /// Of those, by fault, the ones that trials tell apart by rounding, an infinity, a zero's sign or
  /// a layout.
  std::map<std::string, int64_t> differOtherwise;
  /// For each that a trial refutes, its run and its fault; and each run that did not end.
  std::vector<std::string> failures;
};

/// Injects one of the faults into the compilation of each program of `shardcheck fuzz --seed`,
/// until so many have been changed and still compile. Whatever is proved all the same is put
/// through trials.
llvm::Expected<ProofTally> huntFalseProofs(llvm::ArrayRef<const InjectedFault *> faults,
                                           uint64_t seed, int64_t firstRun, int64_t programs,
                                           const WorkerOptions &workers);

} // namespace shardcheck::faults
