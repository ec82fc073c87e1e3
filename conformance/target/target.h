#pragma once

#include "shardcheck/conformance/check/checker.h"

#include <chrono>

namespace shardcheck {

/// In a run of many programs, machine code for each would take most of the time.
inline constexpr int64_t usualRealRunsOneIn = 16;

/// Which target to make.
struct TargetOptions {
  CompilerOptions compiler;
  /// If set, the target is the live compiler of this Python's `framework`, and not `compiler`.
  std::string python;
  /// Leaves sharding out, so that only our reference is held against that framework.
  bool isUnsharded = false;
  /// As `startLiveCompiler` takes it.
  std::string framework;
  /// Which of a live framework's partitioners; empty for its default.
  std::string partitioner;
  /// Without a named one, the seed of a check picks it.
  bool variesPartitioner = false;
  /// Of the programs that a live partitioner seems to get right, one in so many is also run.
  int64_t realRunsOneIn = 1;
  /// Whether a wrong value that looks like a known finding needs a real run too.
  bool confirmsKnown = true;
  /// If set: by op, how often a program that `compiler` gave needs an operand whole.
  std::function<std::map<std::string, int64_t>(mlir::ModuleOp)> gatheredOperands;
};

/// What valid programs are put through: a compiler and our interpreter, or a live framework.
class Target {
public:
  virtual ~Target() = default;
  static llvm::Expected<std::unique_ptr<Target>> create(mlir::MLIRContext &context,
                                                        const TargetOptions &options);

  /// The report's detail `compiler` says how the target ended; see `outcomeOf`. A pass that hangs
  /// does so in this process.
  virtual Report check(mlir::ModuleOp module, const CheckOptions &options) = 0;
  /// The same, where nothing that the target does can harm this process.
  virtual llvm::Expected<Report> checkIsolated(mlir::ModuleOp module, const CheckOptions &options,
                                               std::chrono::seconds timeout) = 0;

  /// Whether `screen` is any cheaper than `checkIsolated`, and so less sure.
  virtual bool screens(const Report &failure) const { return false; }
  /// Tells the reducer whether a smaller program seems to fail too.
  virtual Report screen(mlir::ModuleOp module, const CheckOptions &options) {
    return check(module, options);
  }

  /// What the compiler's maintainers need to see a failure without this tool, by the names of
  /// files: `reproduce.py`, and perhaps more. None if the program cannot be a script.
  virtual std::map<std::string, std::string>
  reproducerOf(mlir::ModuleOp module, const Report &failure, const CheckOptions &options);
};

} // namespace shardcheck
