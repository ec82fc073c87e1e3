#pragma once

#include "conformance/rounding/real_kernels.h"
#include "frontends/live_partitioner.h"

namespace shardcheck {

/// A program's results on one set of inputs at the declared dtypes, by our reference.
class ExpectedResults {
public:
  /// Absent if the reference fails on these inputs.
  static std::optional<ExpectedResults> of(const Program &program, const NamedTensors &inputs);

  /// The arguments as the devices of a compiled program take them; whole, without one.
  DeviceBuffers argumentsFor(const Program *compiled) const;
  ScriptRequest requestFor(const Program &compiled) const;

  /// What a real run or another stage gave, held against these results.
  struct Judgement {
    CauseOfDifference cause = CauseOfDifference::Rounding;
    Finding finding;

    bool isRight() const { return cause == CauseOfDifference::Rounding; }
    bool isWrong() const { return cause == CauseOfDifference::None; }
  };
  Judgement judge(const DeviceBuffers &results, const Program *compiled) const;
  Judgement judge(const Program &stage) const;

  const NamedTensors &inputs() const { return trial.inputs; }
  bool hasNanInputs() const;

private:
  Judgement judge(llvm::ArrayRef<Output> outputs) const;

  const Program *program = nullptr;
  Trial trial{.precision = Precision::Declared};
  NamedTensors expected;
};

/// The same inputs, with a NaN somewhere in each real one.
NamedTensors withNans(NamedTensors inputs, uint64_t seed);

} // namespace shardcheck
