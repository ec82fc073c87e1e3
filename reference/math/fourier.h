#pragma once

#include "reference/tensor/tensor.h"

// Discrete Fourier transforms along a tensor's last axes. An inverse divides by the lengths.
namespace shardcheck::kernels {

/// Of complex numbers.
Tensor fourierTransform(const Tensor &tensor, int64_t numAxes, bool inverse);

/// Of the first `lengths` real numbers along each axis. Along the last, it leaves out the terms
/// that are conjugates of others. `dtype` is the result's.
Tensor realFourierTransform(const Tensor &tensor, ShapeRef lengths, DType dtype);
/// The real signal of those lengths that has such terms.
Tensor inverseRealFourierTransform(const Tensor &tensor, ShapeRef lengths, DType dtype);

} // namespace shardcheck::kernels
