#include "conformance/target/real_runs.h"

#include "conformance/check/run_findings.h"
#include "reference/tensor/real_parts.h"
#include "support/dice.h"

namespace shardcheck {

std::optional<ExpectedResults> ExpectedResults::of(const Program &program,
                                                   const NamedTensors &inputs) {
  ExpectedResults results;
  results.program = &program;
  for (const auto &[name, value] : inputs)
    results.trial.inputs[name] = value.rounded();
  TrialRun run = runTrial(program, results.trial, 0);
  if (run.failure || llvm::errorToBool(joinOutputs(run.outputs).moveInto(results.expected)))
    return std::nullopt;
  return results;
}

DeviceBuffers ExpectedResults::argumentsFor(const Program *compiled) const {
  DeviceBuffers buffers;
  for (const Port &port : (compiled ? compiled : program)->signature().arguments) {
    const Tensor &whole = trial.inputs.at(port.name);
    buffers.push_back(compiled ? ShardedValue::split(whole, port.placement).shards
                               : std::vector{whole});
  }
  return buffers;
}

ScriptRequest ExpectedResults::requestFor(const Program &compiled) const {
  ScriptRequest request;
  for (const Port &port : compiled.signature().arguments)
    request.arguments.push_back(trial.inputs.at(port.name));
  request.argumentBuffers = argumentsFor(&compiled);
  for (const Port &port : compiled.signature().results) {
    ShardedValue value =
        ShardedValue::split(request.expected.emplace_back(expected.at(port.name)), port.placement);
    value.settle();
    request.expectedShards.push_back(std::move(value.shards));
  }
  return request;
}

ExpectedResults::Judgement ExpectedResults::judge(const DeviceBuffers &results,
                                                  const Program *compiled) const {
  std::vector<Output> outputs;
  for (auto [port, buffers] :
       llvm::zip((compiled ? compiled : program)->signature().results, results)) {
    ShardedValue value{compiled ? port.placement : Placement(), buffers};
    if (value.placement.isEmpty())
      value.shards.resize(1);
    value.settle();
    outputs.push_back({.name = port.name, .value = std::move(value)});
  }
  return judge(outputs);
}

ExpectedResults::Judgement ExpectedResults::judge(const Program &stage) const {
  TrialRun run = runTrial(stage, trial, 0);
  return run.failure ? Judgement{CauseOfDifference::Jump} : judge(run.outputs);
}

ExpectedResults::Judgement ExpectedResults::judge(llvm::ArrayRef<Output> outputs) const {
  Differences differences(expected, outputs);
  Judgement judgement{explainByRounding(*program, trial, kernelError, differences)};
  if (judgement.isWrong()) {
    judgement.finding = differences.describe();
    judgement.finding.inputs = describeInputs(*program, trial.inputs);
  }
  return judgement;
}

bool ExpectedResults::hasNonFiniteInputs() const {
  return !llvm::all_of(llvm::make_second_range(trial.inputs), isAllFinite);
}

NamedTensors withNans(NamedTensors inputs, uint64_t seed) {
  Dice dice(seed);
  for (Tensor &input : llvm::make_second_range(inputs))
    if (input.kind() == Kind::Real && input.size() > 1) {
      std::vector<double> values = input.reals().vec();
      values[dice.below(input.size())] = std::numeric_limits<double>::quiet_NaN();
      input = Tensor(input.dtype(), input.shape(), std::move(values));
    }
  return inputs;
}

} // namespace shardcheck
