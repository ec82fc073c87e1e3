#pragma once

#include "passes/support/emitter.h"

#include <functional>
#include <limits>

namespace shardcheck::passes {

class LocalOp;
using Values = llvm::SmallVector<mlir::Value, 2>;

/// A position in `ShardingRule::factors`.
using FactorId = int;
/// In place of a factor: the op needs the axis whole.
inline constexpr FactorId wholeAxis = -1;

/// Axes of an op's tensors that are sharded together or not at all, like a letter of an einsum.
struct Factor {
  enum class Kind : uint8_t {
    /// Each device computes its piece of the results from its piece of the operands.
    PassThrough,
    /// No result has it. Each device computes a partial result, and `combiner` joins them.
    Reduced,
    /// The rule's own expansion does the communication that sharding it takes.
    Exchanged,
  };

  Kind kind = Kind::PassThrough;
  Combiner combiner = Combiner::Add;
  /// Of two factors that would take the same mesh dimension, the one with more keeps it. Of equals,
  /// neither does.
  int8_t priority = 0;
  /// A factor that takes communication normally stays sharded if its largest operand has it so.
  /// This one does only if that moves fewer bytes.
  bool onlyIfCheaper = false;
  /// The op, whose results are separate, cannot make them with any other spec than `wanted`.
  bool isFixed = false;
  /// The spec that the op asks for, whatever its neighbours have.
  std::optional<Spec> wanted;
  /// A result that has it, if any does.
  std::optional<unsigned> result;
  /// The number of shards must divide this.
  int64_t granule = 0;
  int64_t maxShards = std::numeric_limits<int64_t>::max();

  bool allows(Spec spec, Mesh mesh) const {
    int64_t shards = spec.isSharded() ? mesh.dimSize(spec.name()) : 1;
    return shards == 1 || (granule % shards == 0 && shards <= maxShards);
  }
};

/// How an op sees one of its operands or results.
struct TensorRule {
  /// Global.
  mlir::Type type;
  llvm::ArrayRef<int64_t> shape;
  /// By axis.
  llvm::SmallVector<FactorId, 5> factors;

  // For operands.
  /// Its layout has a say in those of the results.
  bool informs = false;
  /// The op tells it which layout it would like.
  bool isAsked = true;
  /// The op reads its elements. If not, any layout will do and nothing is moved.
  bool isRead = true;

  /// The layout that follows from a spec for each factor.
  Layout layoutFor(Mesh mesh, llvm::ArrayRef<Spec> specOfFactor) const {
    Specs specs;
    for (FactorId factor : factors)
      specs.push_back(factor == wholeAxis ? Spec::unsharded() : specOfFactor[factor]);
    return {mesh, specs};
  }
};

/// What the results get where operands shard a factor differently, or use one mesh dimension for
/// two factors.
enum class OnConflict : uint8_t {
  /// No sharding, in both cases.
  Unshard,
  /// The first operand's spec in the first case, and no sharding in the second.
  Broadcast,
  /// The first operand's spec, in both cases.
  FollowFirst,
};

/// How one op can be sharded. Propagation in both directions and expansion all follow from it.
struct ShardingRule {
  llvm::SmallVector<Factor, 3> factors;
  llvm::SmallVector<TensorRule, 2> operands;
  llvm::SmallVector<TensorRule, 1> results;

  /// The mesh that the op names, if it does.
  Mesh mesh;
  OnConflict onConflict = OnConflict::Unshard;
  /// `expand` is used even when nothing is sharded.
  bool expandsAlways = false;
  /// The op handles a list of tensors that have nothing to do with each other, so each may use any
  /// mesh dimension. Every factor then passes through to exactly one result.
  bool hasSeparateResults = false;

  /// Builds what one device computes. Without it, that is the same op on shards.
  std::function<Values(LocalOp &)> expand;
  /// Turns a result of `expand` into the op's, after partial results are joined.
  std::function<mlir::Value(Emitter &, mlir::Value)> finish;
  /// Why the op is ill-formed; empty if it is not.
  std::string error;
};

} // namespace shardcheck::passes
