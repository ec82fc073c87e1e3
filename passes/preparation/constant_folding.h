#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

/// The results of an op that computes with shapes, axes or sizes, if its operands are constant
/// enough to tell them; otherwise nothing. No floating-point arithmetic is folded.
llvm::SmallVector<mlir::DenseElementsAttr, 1> foldShapeArithmetic(TfOp op);

} // namespace shardcheck::passes
