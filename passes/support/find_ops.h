#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

/// The ops under `root`, and that itself, that pass a test, in the order of the text.
inline llvm::SmallVector<TfOp> opsWhere(mlir::Operation *root,
                                        llvm::function_ref<bool(TfOp)> test) {
  llvm::SmallVector<TfOp> ops;
  root->walk([&](mlir::Operation *op) {
    if (test(op))
      ops.push_back(op);
  });
  return ops;
}

} // namespace shardcheck::passes
