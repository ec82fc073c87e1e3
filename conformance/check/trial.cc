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

} // namespace

TrialRun runTrial(const Program &program, const Trial &trial, uint64_t schedule,
                  llvm::ArrayRef<Observer *> observers, const Limits *limits) {
  FileSpace files(trial.allowedFolders);
  SharedSamples samples(trial.sampleSeed.value_or(0));
  RunOptions options{trial.precision, schedule, {}, &files};
  if (trial.sampleSeed)
    options.observers.push_back(&samples);
  llvm::append_range(options.observers, observers);
  DecisionRecorder recorder(trial.forcing,
                            /*records=*/observers.empty() && trial.precision == Precision::Wide);
  options.watcher = &recorder;
  options.limits = limits;
  TrialRun run{program.run(trial.inputs, options), "", samples.breach,
               std::move(recorder.decisions)};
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
