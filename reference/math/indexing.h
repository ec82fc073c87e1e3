#pragma once

#include "reference/math/fold.h"

// Gathers and scatters by index tensors that pick whole slices.
namespace shardcheck::kernels {

/// The slices at the indices along an axis. The first `batchDims` axes of the two tensors go
/// together. Faults on an index out of range.
Tensor gather(const Tensor &params, const Tensor &indices, int64_t axis, int64_t batchDims);

enum class BadIndex : uint8_t { Faults, Dropped, DroppedIfNegative };

/// Where each row of `indices` (along its last axis) points in a tensor, as `foldRows` and
/// `gatherRows` take it.
std::vector<int64_t> startsOf(const Tensor &indices, ShapeRef shape, BadIndex policy);
/// The shape of all that those rows point to.
Shape selectedShape(const Tensor &indices, ShapeRef shape);

/// Folds `updates` into the parts of `base` that the rows of `indices` point to, in their order.
Tensor scatter(const Tensor &base, Fold fold, const Tensor &indices, const Tensor &updates,
               BadIndex policy = BadIndex::Faults);

/// Each index as a row of its own, pointing along the first axis.
Tensor asRows(const Tensor &indices);

} // namespace shardcheck::kernels
