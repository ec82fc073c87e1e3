#pragma once

#include "ir/tf_op.h"

#include <functional>

// Mistakes that a sharding compiler could make, as rewrites between our passes. They measure what
// the fuzzer finds. Neither the passes nor the generator know of them.
namespace shardcheck::faults {

/// After which part of a pipeline a fault strikes.
enum class Stage : uint8_t { Prepared, Placed, Propagated, Expanded, Lowered, Clustered };

struct InjectedFault {
  llvm::StringRef name;
  /// The part of a compiler whose mistake it would be.
  llvm::StringRef area;
  Stage stage;
  /// Called with each op. It may add and move ops, and erase the one that it was given.
  std::function<void(TfOp)> rewrite;
};

llvm::ArrayRef<InjectedFault> allFaults();

/// Registers `inject-fault{name=NAME}`: our pipeline, with that fault in it.
void registerFaultyPipeline();

// The faults of each file in this folder.
std::vector<InjectedFault> placementFaults();
std::vector<InjectedFault> ruleFaults();
std::vector<InjectedFault> collectiveFaults();
std::vector<InjectedFault> optimizationFaults();
std::vector<InjectedFault> checkpointFaults();
std::vector<InjectedFault> tpuFaults();

} // namespace shardcheck::faults
