#pragma once

#include "mlir/IR/Operation.h"
#include "mlir/IR/SymbolTable.h"

namespace shardcheck {

/// How a call, a cluster, a branch or a loop hands values to its bodies and takes them back.
class Forwarding {
public:
  Forwarding(mlir::Operation *op, mlir::SymbolTableCollection &symbols);

  /// Its callees and regions; none for any other op.
  llvm::ArrayRef<mlir::Block *> bodies() const { return blocks; }
  /// Those that give its results, which leaves out a loop's condition.
  llvm::ArrayRef<mlir::Block *> yieldingBodies() const {
    return bodies().take_back(isLoop ? 1 : blocks.size());
  }
  /// The operand that a body's argument starts as, or null.
  mlir::Value operandFor(mlir::BlockArgument argument) const;
  /// What a body gives as one of the results, or null.
  static mlir::Value yieldedBy(mlir::Block *body, unsigned position);

  bool isLoop;

private:
  mlir::Operation *op;
  llvm::SmallVector<mlir::Block *, 2> blocks;
};

} // namespace shardcheck
