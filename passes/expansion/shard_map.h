#pragma once

#include "passes/expansion/relayout.h"

namespace shardcheck::passes {

/// What stands for each value of the global program in the per-device one. It remembers every
/// layout that a value has been brought into, so that nothing is moved twice.
class ShardMap {
public:
  void define(mlir::Value global, const Shard &shard);
  /// Makes `global` another name of `same`.
  void alias(mlir::Value global, mlir::Value same);
  /// Adds a form of a defined value in another layout.
  void remember(mlir::Value global, const Shard &shard);

  /// As it was defined.
  Shard operator[](mlir::Value global) const { return forms[indices.at(global)].front(); }

  /// That first, and then the other forms that an op at the end of `block` can use.
  llvm::SmallVector<Shard, 2> formsIn(mlir::Value global, mlir::Block *block) const;

  /// The value in a layout, made from the form that takes the least traffic.
  mlir::Value inLayout(Emitter &emit, mlir::Value global, const Layout &layout);

private:
  llvm::DenseMap<mlir::Value, unsigned> indices;
  std::vector<llvm::SmallVector<Shard, 1>> forms;
};

} // namespace shardcheck::passes
