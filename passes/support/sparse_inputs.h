#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace shardcheck::passes {

// The run time feeds the arguments of @main by their names in `tf.entry_function`. It hands each
// device its own shard of a sparse tensor, as indices, a dense shape and values.

/// Takes the names of the sparse arguments out, and appends those of their components.
void nameSparseComponents(mlir::func::FuncOp main, const llvm::BitVector &isSparse);

/// Whether a value is an argument that is named as the indices of a sparse tensor.
bool isSparseIndices(mlir::Value value);

} // namespace shardcheck::passes
