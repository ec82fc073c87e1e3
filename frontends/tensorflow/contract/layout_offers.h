#pragma once

#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/SymbolTable.h"

namespace shardcheck {

/// The layout that a `tf.Relayout`, `tf.CopyToMesh` or `tf.DTensorLayout` names; else the empty
/// one.
Layout layoutNamedBy(TfOp op);
/// Whether an op gives its first operand the layout of its second.
bool copiesLayout(TfOp op);

/// DTensor splits an axis that a relayout leaves unsharded if a consumer wants it split. This
/// bounds what consumers can want, with no rule for any op: a mesh dimension must be named by some
/// layout, and travels through any op but one that dictates the layout of its result.
class LayoutOffers {
public:
  explicit LayoutOffers(mlir::func::FuncOp entry);

  /// The mesh dimensions that layout propagation could bring to a value.
  Specs reaching(mlir::Value value) const;

private:
  /// A value, an op, or the name under which two ops meet.
  using Key = const void *;
  struct Node {
    llvm::SmallVector<Key, 2> sources;
    Specs offered;
    bool isLocked = false;
  };

  void addFunction(mlir::func::FuncOp function);
  void addOp(TfOp op);
  bool addBodies(TfOp op);
  void offer(Key key, mlir::Attribute layouts);
  void link(mlir::Value value, Key other);

  mlir::SymbolTableCollection symbols;
  llvm::DenseMap<Key, Node> nodes;
};

} // namespace shardcheck
