#pragma once

#include "passes/rules/local_op.h"
#include "passes/rules/rule_builder.h"

namespace shardcheck::passes {

// Arg-max and top-k along a sharded axis: each device picks its best, all gather these candidates,
// and the op picks again. Candidates stay in the order of their positions, so ties fall as before.

/// Adds the factor of an axis of operand 0 from which `count` elements are picked. It is sharded
/// only so far that a device's candidates are fewer bytes than its whole shard.
FactorId addSearchedAxis(RuleBuilder &rule, int64_t axis, int64_t count);

struct Candidates {
  mlir::Value values;
  /// In the global axis, as i32.
  mlir::Value positions;
};

/// Gathers the candidates of all devices along the last axis, which `layout` shards. The positions
/// in `own` count within a shard of `length`.
Candidates gatherCandidates(LocalOp &local, Candidates own, const Layout &layout, int64_t length);

/// `from[..., positions[..., j]]`, where both have the same leading axes.
mlir::Value takeAlongLastAxis(Emitter &emit, mlir::Value from, mlir::Value positions);

} // namespace shardcheck::passes
