#pragma once

#include "conformance/check/shared_samples.h"
#include "conformance/inputs/decisions.h"

namespace shardcheck {

/// Everything that decides a run of either program.
struct Trial {
  NamedTensors inputs;
  Precision precision = Precision::Wide;
  /// The schedule of the program under test. The reference runs in the order of its text.
  uint64_t schedule = 0;
  /// If set, random ops draw from this seed, whatever their own.
  std::optional<uint64_t> sampleSeed;
  /// Where checkpoints may be read, besides the current folder.
  std::vector<std::string> allowedFolders;
  /// The predicates that are overruled, in either program.
  Forcing forcing;
  /// Those that a run leaves out.
  std::vector<std::string> ignoredOutputs;
};

struct TrialRun : RunResult {
  /// Set if the checkpoints that the run left are not whole. Otherwise they are among the outputs.
  std::string checkpointFault;
  std::optional<SharedSamples::Breach> sampleBreach;
  Decisions decisions;
};

/// Runs a program with scratch files of its own, and under its own limits unless others are given.
TrialRun runTrial(const Program &program, const Trial &trial, uint64_t schedule,
                  llvm::ArrayRef<Observer *> observers = {}, const Limits *limits = nullptr);

/// The same through a store, if the trial is a plain one in f64. A run that `recordsDecisions` has
/// to compute what they are made from.
TrialRun runStoredTrial(const Program &program, const Trial &trial, uint64_t schedule,
                        ValueStore *store, bool recordsDecisions,
                        std::function<double(double)> constantsAs = nullptr);

/// Each output as one tensor, which is null for a variable without a value. The error says which
/// output's shards do not fit together.
llvm::Expected<NamedTensors> joinOutputs(llvm::ArrayRef<Output> outputs);

/// The sum of `RunResult::effort` over all of this thread's trials, with the making of their
/// inputs.
double effortSoFar();

} // namespace shardcheck
