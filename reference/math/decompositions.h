#pragma once

#include "reference/tensor/tensor.h"

// Decompositions of the real or complex matrices in a tensor's last two axes.
namespace shardcheck::kernels {

/// Reads the lower triangle only. Gives NaN there for a matrix that is not positive definite.
Tensor cholesky(const Tensor &matrices);

/// Q and R by Householder reflections, which gives them LAPACK's signs.
Tensors qr(const Tensor &matrices, bool fullMatrices);

/// The same in packed form: R with the reflections' vectors below it, and the reflections' factors.
/// A reflection is `1 - factor v v*`, where `v` starts with a 1 that is not stored.
Tensors packedQr(const Tensor &matrices);
/// The first columns of the product of such reflections, in the shape of `vectors`.
Tensor productOfReflections(const Tensor &vectors, const Tensor &factors);

} // namespace shardcheck::kernels
