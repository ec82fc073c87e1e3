#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck {

/// Reads packed little-endian numbers or bools. Faults unless the bytes fill the shape exactly.
Tensor tensorFromBytes(DType dtype, ShapeRef shape, llvm::StringRef bytes);

/// The inverse, after rounding to the dtype.
std::string tensorToBytes(const Tensor &tensor);

} // namespace shardcheck
