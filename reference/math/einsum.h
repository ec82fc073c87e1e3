#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck::kernels {

/// Einstein summation of one or two operands. The axes under an ellipsis are broadcast, and a label
/// that repeats in an operand or in the result stands for the diagonal.
Tensor einsum(llvm::StringRef equation, llvm::ArrayRef<Tensor> operands);

} // namespace shardcheck::kernels
