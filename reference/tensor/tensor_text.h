#pragma once

#include "reference/tensor/tensor.h"

namespace shardcheck {

/// The element at a row-major position, in the fewest digits that tell it from its neighbours.
std::string elementText(const Tensor &tensor, int64_t position);

/// Nested lists, `[[1, 2], [3, 4]]`, cut short with `...` after `maxElements`.
std::string tensorText(const Tensor &tensor, int64_t maxElements = 16);

/// As MLIR spells the type: `tensor<2x3xf32>`.
std::string typeText(DType dtype, ShapeRef shape);
inline std::string typeText(const Tensor &tensor) {
  return typeText(tensor.dtype(), tensor.shape());
}

} // namespace shardcheck
