#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck::kernels {

/// The products of the matrices in the last two axes; the axes before those are broadcast.
Tensor matrixProduct(const Tensor &a, const Tensor &b, bool transposeA = false,
                     bool transposeB = false);

/// The axes of one factor of a contraction. They pair up with the other factor's, in their order.
struct ContractedAxes {
  ShapeRef batch;
  ShapeRef summed;
};

/// Sums the products over the summed axes. The result has the batch axes, then the other axes of
/// `a`, and then those of `b`.
Tensor contracted(const Tensor &a, ContractedAxes ofA, const Tensor &b, ContractedAxes ofB);

} // namespace shardcheck::kernels
