#pragma once

#include "conformance/check/checker.h"

#include <chrono>

namespace shardcheck {

struct TargetOptions {
  CompilerOptions compiler;
  /// If set, the target is the DTensor of this Python's TensorFlow, and not the compiler.
  std::string python;
  /// Leaves DTensor out, so that only our reference is held against that TensorFlow.
  bool isUnsharded = false;
};

/// What valid programs are put through: a compiler and our interpreter, or live TensorFlow.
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
