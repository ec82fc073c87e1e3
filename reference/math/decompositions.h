#pragma once

#include "reference/tensor/tensor.h"

// Decompositions of the real or complex matrices in a tensor's last two axes.
namespace shardcheck::kernels {

/// Reads the lower triangle only. Gives NaN there for a matrix that is not positive definite.
Tensor cholesky(const Tensor &matrices);

/// Q and R by Householder reflections, which gives them TensorFlow's signs.
Tensors qr(const Tensor &matrices, bool fullMatrices);

} // namespace shardcheck::kernels
