#pragma once

#include "passes/expansion/cause_recorder.h"
#include "passes/expansion/shard_map.h"

#include "mlir/IR/SymbolTable.h"

#include <map>

namespace shardcheck::passes {

/// What the expansions of a module's ops share.
struct ExpansionState {
  explicit ExpansionState(mlir::Operation *module) : symbols(module) {}

  mlir::SymbolTable symbols;
  ShardMap shards;
  CauseRecorder causes;
  /// By op name.
  std::map<llvm::StringRef, int64_t> gatherFallbacks;
  int64_t numScratchVariables = 0;
};

/// Builds what one device does for an op with a rule, and defines its results in `state.shards`, in
/// the layouts `wanted`. `cluster` is the mesh around the op, if there is one. Fails through the
/// emitter.
void expandOp(Emitter &emit, TfOp op, llvm::ArrayRef<Layout> wanted, Mesh cluster,
              ExpansionState &state);

} // namespace shardcheck::passes
