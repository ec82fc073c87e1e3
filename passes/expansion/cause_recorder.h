#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

/// Listens to a builder, and notes on the collectives that it makes why they are there.
class CauseRecorder : public mlir::OpBuilder::Listener {
public:
  /// Gives the cause of the collectives that were made since the last call.
  void attribute(TfOp cause, const llvm::Twine &purpose);

private:
  void notifyOperationInserted(mlir::Operation *op, mlir::OpBuilder::InsertPoint) override;

  llvm::SmallVector<mlir::Operation *> collectives;
};

} // namespace shardcheck::passes
