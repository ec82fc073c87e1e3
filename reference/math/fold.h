#pragma once

#include "reference/tensor/tensor.h"

// Combining many elements into fewer: what reductions, scatters and segment ops share.
namespace shardcheck::kernels {

/// On bools, `Sum` and `Max` are "or", and `Min` is "and". `Max` and `Min` keep a NaN.
enum class Fold : uint8_t { Replace, Sum, Product, Max, Min };

/// The scalar that changes nothing when it is folded in. For floats it is infinite, unless
/// `finite` asks for the dtype's last number.
Tensor identityOf(Fold fold, DType dtype, bool finite = false);

/// Cuts `updates` into one row for each start, and folds each row into `base` from its start on,
/// or, with a step of 0, into that one element. A negative start drops its row. The rows must fit.
Tensor foldRows(const Tensor &base, Fold fold, const Tensor &updates,
                llvm::ArrayRef<int64_t> starts, int64_t step = 1);

/// Folds along each axis on which `shape` has size 1, and gives a tensor of that shape. Integers
/// are not wrapped to their dtype.
Tensor foldToShape(const Tensor &tensor, Fold fold, ShapeRef shape);

/// The fold of each prefix along an axis, or with `reverse` of each suffix. With `exclusive`, an
/// element is no part of its own.
Tensor runningFold(const Tensor &tensor, Fold fold, int64_t axis, bool reverse,
                   bool exclusive = false);

} // namespace shardcheck::kernels
