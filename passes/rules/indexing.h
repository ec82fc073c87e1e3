#pragma once

#include "passes/rules/local_op.h"
#include "passes/rules/rule_builder.h"

namespace shardcheck::passes {

inline constexpr llvm::StringLiteral badIndicesPolicy = "bad_indices_policy";

// What gathers and scatters share, on tensors and on variables, when an indexed axis is sharded.

/// Indices as one device sees them.
struct OwnIndices {
  /// Counted from the start of the shard; of at least 32 bits.
  mlir::Value indices;
  /// Whether each points into the shard.
  mlir::Value isInside;
};

/// For indices into one axis, of which the device has `length` elements.
OwnIndices ownIndices(LocalOp &local, mlir::Value indices, Spec dim, int64_t length);

/// For indices whose last axis runs over the leading axes of a shard. `isInside` has size 1 there.
OwnIndices ownIndexTuples(LocalOp &local, mlir::Value indices, const Layout &layout,
                          llvm::ArrayRef<int64_t> shardShape);

/// The combiner that adds values of a type, if there is one.
std::optional<Combiner> additionOf(mlir::Type element);

/// Keeps `values` where `mask`, which has their leading axes, holds. The rest become what changes
/// nothing in a sum, not even the sign of a zero.
mlir::Value keepWhere(Emitter &emit, mlir::Value values, mlir::Value mask);

/// Adds the factor of an axis of operand 0 that a gather indexes. Where it is sharded, each device
/// looks up what it has and the results are added, unless gathering the table moves fewer bytes.
FactorId addGatheredAxis(RuleBuilder &rule, int64_t axis, Combiner addition);

/// The rule of a gather from operand 0 along `axis`, with the indices in operand 1.
void gatherAlong(RuleBuilder &rule, int64_t axis, int64_t batchRank);

/// Scatters `updates` into the shard `target` with `tf.TensorScatterAdd` or `Update`, leaving out
/// those that belong to other devices.
mlir::Value scatterIntoShard(LocalOp &local, llvm::StringRef name, mlir::Value target,
                             const Layout &layout, mlir::Value indices, mlir::Value updates);

} // namespace shardcheck::passes
