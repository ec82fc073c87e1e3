#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/PassManager.h"

#include <map>
#include <string>

namespace shardcheck {

/// Registers every pass under its flag, and `-dtensor-pipeline`.
void registerPasses();

/// Adds the passes that turn a global program, as TensorFlow dumps it, into a per-device one.
/// Without `lower` they stop after expansion, with `tf.DTensor*` collectives in the program.
void buildDTensorPipeline(mlir::OpPassManager &manager, bool lower);

/// Adds the first part of that pipeline, which leaves a program ready for layout propagation.
void buildPlacementPipeline(mlir::OpPassManager &manager);

/// Adds the passes for replicated TPU programs: two that prepare an imported graph, the reordering
/// of inputs, and cluster formation.
void buildTpuPipeline(mlir::OpPassManager &manager);

/// Whether the pipeline can shard the op of this name, such as `tf.Sum`.
bool hasShardingRule(llvm::StringRef name);

/// Whether the op's rule needs every operand whole on every device, whatever its attributes.
bool alwaysGathers(llvm::StringRef name);

/// By op name, how many ops of an expanded module had an operand gathered because they need a
/// dimension whole.
std::map<std::string, int64_t> gatherFallbacks(mlir::ModuleOp expanded);

} // namespace shardcheck
