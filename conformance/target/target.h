#pragma once

#include "shardcheck/conformance/check/checker.h"

#include <chrono>

namespace shardcheck {

/// Which target to make.
struct TargetOptions {
  CompilerOptions compiler;
  /// If set, the target is the live compiler of this Python's `framework`, and not `compiler`.
  std::string python;
  /// Leaves sharding out, so that only our reference is held against that framework.
  bool isUnsharded = false;
  /// As `startLiveCompiler` takes it.
  std::string framework;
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
};

} // namespace shardcheck
