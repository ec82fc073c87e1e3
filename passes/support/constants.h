#pragma once

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Value.h"

#include <optional>

namespace shardcheck::passes {

/// Whether the op is `tf.Const` or `arith.constant`. False for null.
bool isConstantOp(mlir::Operation *op);

/// The elements of a value in a global program, if it is a constant, perhaps behind a few ops that
/// only hand it on. Otherwise null.
mlir::DenseElementsAttr constantOf(mlir::Value value);

/// The same for a short list of integers, such as axes or a shape, in row-major order.
std::optional<llvm::SmallVector<int64_t>> constantInts(mlir::Value value);

/// The same for exactly one integer.
std::optional<int64_t> constantInt(mlir::Value value);

/// The same for axes, which are then counted from the front. Nothing if one is not below `rank`.
std::optional<llvm::SmallVector<int64_t, 5>> constantAxes(mlir::Value value, int64_t rank);

/// The same for strings.
std::optional<llvm::SmallVector<llvm::StringRef>> constantStrings(mlir::Value value);

/// Gives each use of a constant under `root` a copy of its own.
void cloneConstantsPerUse(mlir::Operation *root);

} // namespace shardcheck::passes
