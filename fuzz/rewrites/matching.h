#pragma once

#include "passes/support/emitter.h"
#include "reference/tensor/tensor.h"

// What the rewrites look for. Each test of an op is false for null.
namespace shardcheck::rewrites {

/// Whether the elements are integers, reals or complex numbers.
bool holdsNumbers(mlir::Value value);
bool holdsFloats(mlir::Value value);

/// An addition or a subtraction of two tensors of numbers.
bool isSum(TfOp op);
bool isProduct(TfOp op);
/// An all-reduce among constant groups, which is not there to make devices wait.
bool isAllReduce(TfOp op);

/// The value of a dense constant of reals or integers; null for any other value.
Tensor constantNumbers(mlir::Value value);

/// A constant of these numbers, rounded to their dtype. Null if one overflows or underflows there,
/// which is more than rounding.
mlir::Value foldedConstant(passes::Emitter &emit, const Tensor &exact);

/// `1 / count` as a scalar of a value's real dtype, or null as above.
mlir::Value reciprocalOfCount(passes::Emitter &emit, mlir::Value like, int64_t count);

} // namespace shardcheck::rewrites
