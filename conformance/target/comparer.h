#pragma once

#include "conformance/rounding/real_kernels.h"
#include "frontends/live_compiler.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// What one set of inputs has shown.
struct Judgement {
  Report report;
  /// It is inconclusive only because of these inputs.
  bool otherInputsMayDecide = false;

  /// For a difference that rounding can explain, but need not.
  static Judgement undecidedByRounding();
};

/// Judges a live compiler's answers for one program on one set of inputs, with what our reference
/// makes of them.
class Comparer {
public:
  /// Runs the reference.
  Comparer(const Program &program, const NamedTensors &inputs, const LiveCompiler &compiler);

  /// Whether the reference agrees with the unsharded answer.
  Judgement judge(const LiveAnswer &plain);
  /// Once it does, whether the sharded answer agrees with both.
  Judgement judge(const LiveAnswer &plain, const LiveAnswer &sharded);
  /// Whether the two answers are no further apart than the framework's kernels may be from the
  /// truth. They are not even the same for each position in a tensor.
  bool isWithinKernelError(const LiveAnswer &plain, const LiveAnswer &sharded) const;

private:
  std::vector<Output> named(const LiveAnswer &answer) const;
  Judgement judgeReference(llvm::ArrayRef<Output> plain);
  Judgement judgeSharding(llvm::ArrayRef<Output> plain, llvm::ArrayRef<Output> sharded);
  Finding withInputs(Finding finding) const;

  const Program &program;
  const LiveCompiler &compiler;
  Trial trial;
  TrialRun ours;
};

} // namespace shardcheck
