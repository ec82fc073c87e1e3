#pragma once

#include "reference/tensor/tensor.h"

// Functions of the bits that elements have in their dtype. Floats are rounded to it first.
namespace shardcheck::kernels {

/// How many bits an element has. Faults unless it is a number or a bool.
int bitWidth(DType dtype);

/// The same bytes as another dtype. A narrower one adds a last axis, and a wider one takes it.
/// Bytes are little-endian.
Tensor reinterpreted(const Tensor &tensor, DType dtype);

/// Of integers: how many bits are set, and how many zeros precede the highest one.
Tensor setBitCounts(const Tensor &tensor);
Tensor leadingZeroCounts(const Tensor &tensor);

/// Integers in the total order of some floats: -NaN < -inf < -0 < +0 < inf < NaN. A tensor of
/// another kind is its own key.
Tensor totalOrderKeys(const Tensor &tensor);

/// Floats rounded to a format with fewer bits and without subnormals, ties to even.
Tensor withFewerBits(const Tensor &tensor, int64_t exponentBits, int64_t fractionBits);

} // namespace shardcheck::kernels
