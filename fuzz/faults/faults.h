#pragma once

#include "shardcheck/ir/tf_op.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/PassManager.h"

#include <functional>

// Mistakes that a sharding compiler could make, as rewrites between our passes. They measure what
// the fuzzer finds. Neither the passes nor the generator know of them.
namespace shardcheck::faults {

/// Called with each op. It may add and move ops, and erase the one that it was given.
using Rewrite = std::function<void(TfOp)>;

/// After which part of a pipeline a fault strikes.
enum class Stage : uint8_t { Read, Prepared, Placed, Propagated, Expanded, Lowered, Clustered };

struct InjectedFault {
  llvm::StringRef name;
  /// The part of a compiler whose mistake it would be.
  llvm::StringRef area;
  Stage stage;
  Rewrite rewrite;
  /// Whether the mistake is invalid IR. Any other must show in a program that compiles.
  bool breaksIr = false;

  bool isForTpu() const { return stage == Stage::Clustered; }
  void applyTo(mlir::ModuleOp module) const;
};

llvm::ArrayRef<InjectedFault> allFaults();

/// Adds our pipeline, with a fault in it.
void buildFaultyPipeline(mlir::OpPassManager &manager, const InjectedFault &fault);

/// Adds our sound pipeline, which shows `watch` each module that a fault would be given.
void buildWatchedPipeline(mlir::OpPassManager &manager, bool isForTpu,
                          const std::function<void(Stage, mlir::ModuleOp)> &watch);

/// Registers `inject-fault{name=NAME}`: our pipeline, with that fault in it.
void registerFaultyPipeline();

// The faults of each file in this folder.
std::vector<InjectedFault> placementFaults();
std::vector<InjectedFault> ruleFaults();
std::vector<InjectedFault> collectiveFaults();
std::vector<InjectedFault> optimizationFaults();
std::vector<InjectedFault> checkpointFaults();
std::vector<InjectedFault> tpuFaults();
std::vector<InjectedFault> layoutFaults();
std::vector<InjectedFault> predicateFaults();
std::vector<InjectedFault> indexFaults();
std::vector<InjectedFault> numericFaults();

} // namespace shardcheck::faults
