#pragma once

#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

// Rewrites of an op whose one result is a copy of its first operand.

/// Replaces the op with a `tf.Identity` that has these attributes.
void replaceWithIdentity(mlir::Operation *op, llvm::ArrayRef<mlir::NamedAttribute> attributes = {});

/// Makes the op's users use its operand, and erases it. An identity stays if the types differ.
void bypassCopy(mlir::Operation *op);

} // namespace shardcheck::passes
