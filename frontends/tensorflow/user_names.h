#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"

// What the user's Python calls a program's arguments and ops.
namespace shardcheck {

inline constexpr llvm::StringLiteral userNameAttribute = "tf._user_specified_name";

/// Gives each argument that attribute, if the program has a name for it: that of a parameter of the
/// `tf.function`, or for a captured variable the op that first reads it, as `dense_1/MatMul`.
void nameArguments(mlir::func::FuncOp entry);
/// Empty if the value is no argument, or has no name.
llvm::StringRef userNameOf(mlir::Value argument);

/// The name scope that an op was made in, which for Keras is its layer: `sequential/dense_1`.
llvm::StringRef nameScopeOf(mlir::Location loc);

} // namespace shardcheck
