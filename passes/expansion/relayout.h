#pragma once

#include "passes/support/emitter.h"

namespace shardcheck::passes {

/// A value of the per-device program, and the layout in which it stands for a global one.
struct Shard {
  mlir::Value value;
  Layout layout;
};

/// The effective form of `layout` on `mesh`, with one spec for each of `rank` axes. Fails, through
/// the emitter, if it shards along a dimension that `mesh` lacks or has another rank.
Layout fitLayout(Emitter &emit, const Layout &layout, Mesh mesh, int64_t rank);

/// Builds the collectives that bring a shard into the layout `to`, each with its `_layout`. Fails,
/// through the emitter, if `to` does not fit the tensor or the shard is a variable's handle.
mlir::Value emitRelayout(Emitter &emit, const Shard &shard, const Layout &to);

} // namespace shardcheck::passes
