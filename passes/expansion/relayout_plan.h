#pragma once

#include "shardcheck/ir/layout.h"

#include "mlir/IR/Types.h"

namespace shardcheck::passes {

/// One collective on the way from a layout to another.
struct RelayoutStep {
  enum class Kind : uint8_t {
    /// Each device keeps a piece of what it has; nothing moves.
    Slice,
    /// One mesh dimension goes from one axis to another.
    AllToAll,
    Gather,
  };
  Kind kind;
  /// The layout afterwards.
  Layout layout;
};
using RelayoutPlan = llvm::SmallVector<RelayoutStep, 2>;

/// The layout without the specs that cut nothing: mesh dimensions of size 1, and all of a mesh that
/// XLA partitions. Layouts that are equal in this form give every device the same shard.
Layout effectiveLayout(const Layout &layout);

/// The steps between two effective layouts of one mesh and rank, for a tensor of the global `type`.
/// Slices come as early and gathers as late as they can, so that little is moved.
RelayoutPlan planRelayout(const Layout &from, const Layout &to, mlir::Type type);

/// The size of a shard of a tensor of the global `type`. A dynamic dimension counts as 1.
double shardBytes(mlir::Type type, const Layout &layout);

/// What one device receives on the way that `planRelayout` gives.
double relayoutBytes(const Layout &from, const Layout &to, mlir::Type type);

/// How partial results are joined on the way to a layout.
struct ReductionPlan {
  /// Mesh dimensions that are to shard an axis afterwards, each with that axis.
  llvm::SmallVector<std::pair<Spec, int64_t>, 1> reduceScatters;
  /// The other mesh dimensions, for one all-reduce.
  Specs allReduce;
  /// The layout afterwards.
  Layout layout;
  /// What one device receives.
  double bytes = 0;
};

/// For a tensor in the effective layout `from` that is partial along the mesh dimensions `partial`.
ReductionPlan planReduction(const Layout &from, llvm::ArrayRef<Spec> partial, const Layout &to,
                            mlir::Type type);

} // namespace shardcheck::passes
