#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck::kernels {

/// The products of the matrices in the last two axes; the axes before those are broadcast.
Tensor matrixProduct(const Tensor &a, const Tensor &b, bool transposeA = false,
                     bool transposeB = false);

} // namespace shardcheck::kernels
