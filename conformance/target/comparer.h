#pragma once

#include "conformance/rounding/real_kernels.h"
#include "conformance/target/python_worker.h"

namespace shardcheck {

constexpr llvm::StringLiteral undecidedByRounding = "the difference might come from rounding alone";

/// Judges TensorFlow's answers for one program on one set of inputs, with what our reference makes
/// of them.
class Comparer {
public:
  Comparer(const Program &program, const NamedTensors &inputs);

  /// Whether the reference agrees with plain TensorFlow.
  Report judge(const PythonAnswer &plain);
  /// Once it does, whether DTensor agrees with both.
  Report judge(const PythonAnswer &plain, const PythonAnswer &sharded);
  /// Whether DTensor is no further from plain TensorFlow than TensorFlow's kernels may be from the
  /// truth. They are not even the same for each position in a tensor.
  bool isWithinKernelError(const PythonAnswer &plain, const PythonAnswer &sharded) const;

private:
  std::vector<Output> named(const PythonAnswer &answer) const;
  /// Absent if the reference agrees with plain TensorFlow.
  std::optional<Report> judgeReference(llvm::ArrayRef<Output> plain);
  Report judgeSharding(llvm::ArrayRef<Output> plain, llvm::ArrayRef<Output> sharded);
  Finding withInputs(Finding finding) const;

  const Program &program;
  Trial trial;
  TrialRun ours;
};

} // namespace shardcheck
