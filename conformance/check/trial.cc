#include "conformance/check/trial.h"

#include "frontends/front_end.h"
#include "reference/interpreter/file_space.h"
#include "support/error.h"

namespace shardcheck {
namespace {

void addStoredTensors(const Program &program, const FileSpace &files, TrialRun &run) {
  llvm::Expected<NamedTensors> stored = frontEndOf(program).storedTensors(files);
  if (!stored) {
    run.checkpointFault = llvm::toString(stored.takeError());
    return;
  }
  for (const auto &[name, tensor] : *stored)
    run.outputs.push_back({name, true, {{}, {tensor}}});
}

// Whole numbers, so that a difference does not depend on what ran before.
thread_local double effortOfAllRuns = 0;

void addEffort(const Trial &trial, const RunOptions &options, TrialRun &run) {
  // Making an input up, splitting it and comparing what comes of it, shared among two runs.
  constexpr double effortOfInput = 6;
  // An observer mostly goes over the operands and the results of each op once more.
  constexpr double factorOfObserver = 3;
  run.effort *= options.observers.empty() ? 1 : factorOfObserver;
  for (const Tensor &input : llvm::make_second_range(trial.inputs))
    run.effort += effortOfInput * static_cast<double>(input.size());
  effortOfAllRuns += std::round(run.effort);
}

TrialRun runWith(const Program &program, const Trial &trial, RunOptions options, bool records) {
  FileSpace files(trial.allowedFolders);
  SharedSamples samples(trial.sampleSeed.value_or(0));
  options.files = &files;
  if (trial.sampleSeed)
    options.observers.insert(options.observers.begin(), &samples);
  DecisionRecorder recorder(trial.forcing, records && trial.precision == Precision::Wide);
  if ((records && trial.precision == Precision::Wide) || !trial.forcing.empty())
    options.watcher = &recorder;
  TrialRun run{program.run(trial.inputs, options), "", samples.breach,
               std::move(recorder.decisions)};
  addEffort(trial, options, run);
  if (!run.failure && !files.changes().empty())
    addStoredTensors(program, files, run);
  if (!run.failure)
    for (const auto &[name, tensor] : files.records)
      run.outputs.push_back({name, true, {{}, {tensor}}});
  std::erase_if(run.outputs, [&](const Output &output) {
    return llvm::is_contained(trial.ignoredOutputs, output.name);
  });
  return run;
}

} // namespace

double effortSoFar() { return effortOfAllRuns; }

TrialRun runTrial(const Program &program, const Trial &trial, uint64_t schedule,
                  llvm::ArrayRef<Observer *> observers, const Limits *limits) {
  RunOptions options{.precision = trial.precision,
                     .schedule = schedule,
                     .observers = llvm::SmallVector<Observer *, 2>(observers),
                     .limits = limits};
  return runWith(program, trial, options, /*records=*/observers.empty());
}

TrialRun runStoredTrial(const Program &program, const Trial &trial, uint64_t schedule,
                        ValueStore *store, bool recordsDecisions,
                        std::function<double(double)> constantsAs) {
  bool isPlain = trial.precision == Precision::Wide && !trial.sampleSeed && trial.forcing.empty();
  return runWith(program, trial,
                 {.precision = trial.precision,
                  .schedule = schedule,
                  .store = isPlain ? store : nullptr,
                  .constantsAs = std::move(constantsAs)},
                 recordsDecisions);
}

llvm::Expected<NamedTensors> joinOutputs(llvm::ArrayRef<Output> outputs) {
  NamedTensors joined;
  for (const Output &output : outputs) {
    try {
      bool hasValue = llvm::any_of(output.value.shards, [](const Tensor &t) { return bool(t); });
      joined[output.name] = hasValue ? output.value.join() : Tensor();
    } catch (const Fault &fault) {
      return makeError("{0}: {1}", output.name, fault.what());
    }
  }
  return joined;
}

} // namespace shardcheck
