#pragma once

#include "reference/tensor/real_parts.h"

// The one measure of how far apart values are. Positions are row-major.
namespace shardcheck {

/// 0 if two elements are equal (NaN equals NaN, and -0 equals +0), and infinite if they differ and
/// are not both finite floats.
double distance(const Tensor &a, int64_t inA, const Tensor &b, int64_t inB);

/// The largest distance between two tensors of one type; infinite if their types differ.
double distance(const Tensor &a, const Tensor &b);

/// The error that a `Precise` element carries; 0 for any other.
double errorAt(const Tensor &tensor, int64_t position);

/// 0 for an element that is no finite float.
double magnitudeAt(const Tensor &tensor, int64_t position);

/// The median of some of the `count` sizes.
double typicalSize(int64_t count, llvm::function_ref<double(int64_t)> sizeAt);

} // namespace shardcheck
